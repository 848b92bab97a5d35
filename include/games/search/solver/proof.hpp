#pragma once

// The yes-or-no question that a proof search answers: can this player force a win within so
// many moves? That horizon is part of the question, so no answer depends on the path. This avoids
// the graph-history interaction (GHI) problem in games with repetitions.

#include <cstdint>
#include <limits>
#include <optional>

namespace games::detail {

/// A horizon that sets no limit.
inline constexpr int no_horizon = std::numeric_limits<std::int16_t>::max();

/// Deeper than this, recursion could overflow a small stack.
inline constexpr int max_proof_depth = 1000;

template <class Move>
struct Proof {
  bool won;
  /// If won, an upper bound on the length of the win; if not, no win takes this many moves or
  /// fewer. Both count up to the end of the game, or to a win of unknown length that the expert
  /// vouches for.
  int moves;
  std::optional<Move> move;  ///< The mover's best move, whichever side it is on.
};

}  // namespace games::detail
