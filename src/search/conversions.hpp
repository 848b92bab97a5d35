#pragma once

// The interface between a game and the tablebase generator. A *conversion* leaves the table that is
// being built: it is a capture, or the end of the game.

#include <array>
#include <cstdint>
#include <functional>

#include <games/core/bits.hpp>
#include <games/core/moves.hpp>

#include "search/ending.hpp"

namespace games::detail {

/// A game whose positions can be indexed by `Placements`, and whose quiet moves are reversible. Its
/// state is two bitboards on a `SlidingBoard`: the mover's and the enemy's. A quiet move slides one
/// piece to any empty neighbour and ends the turn; a position allows all such moves or none. Other
/// moves are captures. A player who cannot move has lost.
template <class G>
concept SlidingGame = LoopingGame<G> && requires(typename G::State state) {
  { typename G::State{state.own, state.enemy} };
};

/// The conversions of up to 64 positions, with one bit for each position.
struct Conversions {
  std::uint64_t present = 0;
  std::uint64_t forced = 0;       ///< No piece may slide.
  std::array<Ending, 64> best{};  ///< Where present.
};

/// Finds the conversions of `own` against each of the `enemies` whose bit is set in `wanted`.
using ConversionFinder =
    std::function<void(std::uint64_t own, const std::array<std::uint64_t, 64>& enemies,
                       std::uint64_t wanted, Conversions& conversions)>;

/// `ending_of(next)` knows every position after a capture.
template <SlidingGame G, class EndingOf>
[[gnu::flatten]] void find_conversions(const G& game, const EndingOf& ending_of, std::uint64_t own,
                                       const std::array<std::uint64_t, 64>& enemies,
                                       std::uint64_t wanted, Conversions& conversions) {
  using Set = decltype(G::State::own);
  using Move = typename G::Move;
  conversions.present = conversions.forced = 0;
  while (wanted != 0) {
    const int column = pop_lowest(wanted);
    const typename G::State state{static_cast<Set>(own), static_cast<Set>(enemies[column])};
    BestEnding best;
    bool captures = false;
    for_each_capture(game, state, [&](Move move) {
      const auto next = game.after(state, move);
      best.add(ending_of_move(game, state, move, next, ending_of(next)));
      return captures = true;
    });
    if (!captures && !is_over(game, state)) continue;
    bool slides = false;
    game.for_each_move(state, [&](Move move) { return !(slides = game.is_quiet(state, move)); });
    conversions.present |= bit(column);
    conversions.forced |= std::uint64_t{!slides} << column;
    conversions.best[column] = best.get();
  }
}

template <SlidingGame G, class EndingOf>
ConversionFinder conversion_finder(const G& game, EndingOf ending_of) {
  return
      [game, ending_of](auto&&... arguments) { find_conversions(game, ending_of, arguments...); };
}

}  // namespace games::detail
