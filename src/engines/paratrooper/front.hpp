#pragma once

// When crosses grow from any cross, the game is a fight over the *dark* cells: the empty ones next
// to no cross. Play ends when all other cells are full, so it lasts one move longer for each dark
// cell that a cross lights or a nought fills. Nothing else on the board matters, and a move on an
// open cell with no dark neighbour is a pass.

#include <algorithm>
#include <cstdint>

#include <games/rules/paratrooper.hpp>

namespace games::detail::paratrooper_search {

template <int Words>
struct Front {
  Bits<Words> open;
  Bits<Words> dark;

  bool operator==(const Front&) const = default;

  Bits<Words> cells() const { return open | dark; }
  Front without(const Bits<Words>& noughts) const { return {open - noughts, dark - noughts}; }
  std::uint64_t hash() const { return hash_of(open.hash() + 3 * dark.hash()); }
};

/// There must be a cross on the board.
template <int Words>
Front<Words> front_of(const BasicParatrooper<Words>&,
                      const typename BasicParatrooper<Words>::State& state) {
  return {state.open, state.empty - state.open};
}

/// The paratrooper wins if the game lasts this many more moves. If they do not fit on the board,
/// it is one more than do.
template <int Words>
int moves_to_escape(const BasicParatrooper<Words>& game,
                    const typename BasicParatrooper<Words>::State& state) {
  const auto crosses = static_cast<int>(
      std::min<std::int64_t>(*game.options().turns - state.drawn, Bits<Words>::capacity));
  return std::min(state.noughts_left + 3 * crosses - 2, state.empty.size() + 1);
}

/// The cells of `among` that are next to all of `cells`.
template <int Words>
Bits<Words> next_to_all(const BasicParatrooper<Words>& game, const Bits<Words>& cells,
                        Bits<Words> among) {
  for (const int cell : cells) among &= game.neighbours(cell);
  return among;
}

/// The other cells that are at least as good as `cell`, for a cross and so for a nought too: open
/// cells that light all that it would, and for a dark cell, dark ones with all its neighbours. Of
/// two equals only the lower beats the higher, so that one is always left.
template <int Words>
Bits<Words> betters(const BasicParatrooper<Words>& game, const Front<Words>& front, int cell) {
  using Cells = Bits<Words>;
  const Cells self = Cells::of(cell);
  const Cells lit = game.neighbours(cell) & front.dark;
  Cells found = next_to_all(game, lit, front.open - self);
  if (front.open.contains(cell)) {
    for (const int other : found) {
      if (other > cell && (game.neighbours(other) & front.dark) == lit) found.erase(other);
    }
    return found;
  }
  const Cells playable = front.cells();
  Cells dark = front.dark - self;
  for (const int next : game.neighbours(cell) & playable) {
    dark &= game.neighbours(next) | Cells::of(next);
  }
  for (const int other : dark) {
    const Cells more = (game.neighbours(other) & playable) - game.neighbours(cell) - self;
    if (other < cell || !more.empty()) found.insert(other);
  }
  return found;
}

}  // namespace games::detail::paratrooper_search
