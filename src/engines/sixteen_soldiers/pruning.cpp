#include <games/engines/sixteen_soldiers.hpp>

namespace games {

// Each figure was chosen by matches: see docs/engines.md.
Pruning SixteenSoldiersExpert::search_pruning() const {
  return {.late_move_reduction = 30,
          .reverse_futility_margin = 400,
          .late_move_pruning = 8,
          .contempt = 200,
          .reuse_repetitions = true};
}

}  // namespace games
