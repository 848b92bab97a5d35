#pragma once

// All that ranked retrograde analysis asks of a game.

#include <array>
#include <cstdint>
#include <functional>

#include <games/core/bits.hpp>
#include <games/core/moves.hpp>

#include "search/ending.hpp"

namespace games::detail {

/// A game that can be ranked, and whose quiet moves can be taken back. Its state is the mover's
/// and the enemy's sets of cells on a `SlidingBoard`. A quiet move slides one piece to any empty
/// neighbour and ends the turn; a position allows all such moves or none. Other moves are captures.
/// A player who cannot move has lost.
template <class G>
concept SlidingGame = LoopingGame<G> && requires(typename G::State state) {
  { typename G::State{state.own, state.enemy} };
};

/// How up to 64 positions can leave the table, a bit each: by a capture, or by being over.
struct Exits {
  std::uint64_t present = 0;
  std::uint64_t forced = 0;       ///< No piece may slide.
  std::array<Ending, 64> best{};  ///< Where present.
};

/// Finds the exits of `own` against those `enemies` that are `wanted`.
using ExitFinder =
    std::function<void(std::uint64_t own, const std::array<std::uint64_t, 64>& enemies,
                       std::uint64_t wanted, Exits& exits)>;

/// `ending_of(next)` knows every position after a capture.
template <SlidingGame G, class EndingOf>
[[gnu::flatten]] void find_exits(const G& game, const EndingOf& ending_of, std::uint64_t own,
                                 const std::array<std::uint64_t, 64>& enemies, std::uint64_t wanted,
                                 Exits& exits) {
  using Set = decltype(G::State::own);
  using Move = typename G::Move;
  exits.present = exits.forced = 0;
  while (wanted != 0) {
    const int column = pop_lowest(wanted);
    const typename G::State state{static_cast<Set>(own), static_cast<Set>(enemies[column])};
    BestEnding best;
    bool captures = false;
    for_each_capture(game, state, [&](Move move) {
      const auto next = game.after(state, move);
      best.offer(ending_of_move(game, state, move, next, ending_of(next)));
      return captures = true;
    });
    if (!captures && !is_over(game, state)) continue;
    bool slides = false;
    game.for_each_move(state, [&](Move move) { return !(slides = game.is_quiet(state, move)); });
    exits.present |= bit(column);
    exits.forced |= std::uint64_t{!slides} << column;
    exits.best[column] = best.get();
  }
}

template <SlidingGame G, class EndingOf>
ExitFinder exit_finder(const G& game, EndingOf ending_of) {
  return [game, ending_of](auto&&... arguments) { find_exits(game, ending_of, arguments...); };
}

}  // namespace games::detail
