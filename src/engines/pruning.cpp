// Each figure was chosen by matches: see docs/engines.md.

#include <games/engines/focus.hpp>
#include <games/engines/sixteen_soldiers.hpp>

namespace games {

detail::Pruning SixteenSoldiersExpert::pruning() const {
  return {.reduction = 30,
          .surplus_margin = 400,
          .late_moves = 8,
          .ambition = 200,
          .reuse_repetitions = true};
}

detail::Pruning FocusExpert::pruning() const {
  return {.reduction = 35,
          .surplus_margin = 550,
          .late_moves = 5,
          .capture_depth = 16,
          .capture_width = 6,
          .aspiration = 700,
          .reuse_repetitions = true};
}

}  // namespace games
