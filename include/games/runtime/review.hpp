#pragma once

#include <functional>
#include <string>
#include <vector>

#include <games/runtime/engine.hpp>

namespace games {

/// One move of a game, beside the engine's choice. Scores are for the player who moved.
struct ReviewedMove {
  Player player = 0;
  std::string move;
  double score = 0;
  std::string best_move;
  double best_score = 0;
  bool is_mistake = false;  ///< It worsens a proved result, or scores well below the best.
};

/// Goes through a match's moves, judging each by what its player knew at the time.
std::vector<ReviewedMove> review(const Match& match, Engine& engine, const Stop& stop = {},
                                 const std::function<void(int reviewed)>& on_progress = {});

}  // namespace games
