// Each figure was chosen by matches: see docs/engines.md.

#include <games/engines/focus.hpp>
#include <games/engines/sixteen_soldiers.hpp>

namespace games {

Pruning SixteenSoldiersExpert::search_pruning() const {
  return {.late_move_reduction = 30,
          .reverse_futility_margin = 400,
          .late_move_pruning = 8,
          .contempt = 200,
          .reuse_repetitions = true};
}

Pruning FocusExpert::search_pruning() const {
  return {.late_move_reduction = 35,
          .reverse_futility_margin = 550,
          .late_move_pruning = 5,
          .quiescence_depth = 16,
          .quiescence_width = 6,
          .aspiration_window = 700,
          .reuse_repetitions = true};
}

}  // namespace games
