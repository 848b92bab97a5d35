#pragma once

// An expert is what is known about one game, in a copyable object that an engine consults. Every
// member is optional:
//
//   Score evaluate(game, state)           see `Evaluator`; without it, engines use tree search
//   optional<Exact> probe(game, state)    see `Oracle`
//   int move_priority(game, state, move)  alpha-beta tries higher ones first; within +-10,000
//   void for_each_candidate(game, state, visit)
//                                         the moves, at least one, that a selective search tries
//   void use(tables)                      takes a shared_ptr<const EndgameTables>, or raises
//   optional<BasicAnalysis<Move>> advise(game, history, consultation)
//                                         picks the move itself, or leaves it to the search; in a
//                                         game with secrets it gets a view in place of the history
//   optional<BasicSolution<Move>> solve(game, state, settings)
//                                         solves the position, or leaves it to the generic solvers

#include <cstddef>
#include <cstdint>
#include <optional>

#include <games/search/analysis.hpp>

namespace games {

inline constexpr int max_level = 5;

/// What an engine asks of `advise`. The game is not over.
struct Consultation {
  int level = max_level;
  std::uint64_t seed = 0;  ///< The engine's seed: the same at every move.
  /// As the user set them; at the top level, a second if the user set none. `limits.stop` also
  /// fires when the time is up. Advice must still come, or be declined, promptly after that.
  Limits limits{};
  std::size_t memory = std::size_t{1} << 30;  ///< In bytes.
  int threads = 1;
  bool all_moves = false;  ///< Fill in `scores`.
};

namespace detail {

/// What a level means to a search. An expert may `adjust(level, handicap)` below the top level,
/// where the usual ones do not tell the levels apart.
struct Handicap {
  std::optional<int> depth{};
  std::optional<std::uint64_t> nodes{};
  std::optional<std::uint64_t> simulations{};
  std::optional<int> capture_depth{};
  Score noise = 0;
};

}  // namespace detail

}  // namespace games
