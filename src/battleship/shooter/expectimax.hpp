#pragma once

#include <cstdint>
#include <vector>

#include <games/core/stop.hpp>

#include "battleship/shooter/answer_table.hpp"
#include "battleship/shooter/layout_sample.hpp"
#include "battleship/shooter/shooter.hpp"

namespace games::detail::battleship {

struct ExpectimaxSettings {
  std::uint64_t work = 0;  ///< In the units of `AnswerTable::work`.
  bool estimates = false;  ///< Whether `misses_to_come` suits this game.
};

/// Scores the most promising shots by expectimax over the sample's layouts, with iterative
/// deepening. Each iteration takes the shots in the order that the last one gave, until its work is
/// spent. Early iterations follow the greedy shot down to ever smaller groups of layouts, and
/// evaluate those by `misses_to_come`. If the sample is complete, later ones play to the end, with
/// ever more shots tried at each turn, until the scores are exact.
///
/// Best first. Empty if the work runs out, or it is stopped, before two shots are compared.
std::vector<RatedShot> expectimax(const LayoutSample& sample, AnswerTable& table,
                                  const ExpectimaxSettings& settings, const Stop& stop);

/// Replaces the scores of the shots that were searched `deeper`. The others keep their distance
/// from the best. The result is sorted, best first.
void revise_scores(std::vector<RatedShot>& shots, std::vector<RatedShot> deeper);

}  // namespace games::detail::battleship
