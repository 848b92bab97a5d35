#pragma once

#include <cstdint>
#include <vector>

#include <games/core/stop.hpp>

#include "battleship/shooter/answers.hpp"
#include "battleship/shooter/belief.hpp"
#include "battleship/shooter/shooter.hpp"

namespace games::detail::battleship {

struct LookAheadPlan {
  std::uint64_t work = 0;  ///< As the table counts it.
  bool estimates = false;  ///< Whether `misses_to_come` suits this game.
};

/// Scores the most promising shots by playing on against all the belief's layouts at once. Each
/// round looks farther than the last, at the shots that did best in it: first to ever smaller
/// groups of layouts, whose misses are estimated; then, if the belief is complete, to the end; and
/// then with ever more shots tried at each turn, until the scores are exact.
///
/// Best first. Nothing if the work allows no comparison, or it is stopped before one.
std::vector<RatedShot> look_ahead(const Belief& belief, AnswerTable& table,
                                  const LookAheadPlan& plan, const Stop& stop);

/// Puts in the scores of a closer look at some of the shots. The rest stay as far behind the best
/// as they were. The result is sorted, best first.
void revise_scores(std::vector<RatedShot>& shots, std::vector<RatedShot> closer);

}  // namespace games::detail::battleship
