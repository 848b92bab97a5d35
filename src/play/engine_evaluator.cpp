#include <algorithm>
#include <cmath>

#include <games/play/engine_evaluator.hpp>

namespace games::detail {

Score to_score(double pieces) {
  if (std::isnan(pieces)) throw InvalidOption("evaluate must return a number, not NaN");
  constexpr double most = max_evaluation - piece_score;
  return static_cast<Score>(std::lround(std::clamp(pieces * piece_score, -most, most)));
}

Pruning with_fitted(Pruning expert, const Pruning& network) {
  expert.late_move_reduction = network.late_move_reduction;
  expert.reverse_futility_margin = network.reverse_futility_margin;
  expert.late_move_pruning = network.late_move_pruning;
  expert.aspiration_window = network.aspiration_window;
  return expert;
}

}  // namespace games::detail
