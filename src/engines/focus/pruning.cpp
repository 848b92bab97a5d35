#include <games/engines/focus.hpp>

namespace games {

// Each figure was chosen by matches: see docs/engines.md.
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
