#pragma once

// The paratrooper's searches split the empty cells in two: a cell is *open* if the next cross may
// go there, and *closed* otherwise.
//
// When crosses grow from any cross, play ends once no open cell is left. So the game lasts one move
// longer for each closed cell that a cross opens or a nought fills. Nothing else on the board
// matters, and a move on an open cell with no closed neighbour is a pass.

#include <algorithm>
#include <cstdint>

#include <games/rules/paratrooper.hpp>

namespace games::detail::paratrooper_search {

/// A state reduced to its empty cells.
template <int Words>
struct Position {
  Bits<Words> open;
  Bits<Words> closed;

  bool operator==(const Position&) const = default;

  Bits<Words> cells() const { return open | closed; }
  Position without(const Bits<Words>& noughts) const { return {open - noughts, closed - noughts}; }
  std::uint64_t hash() const { return hash_of(open.hash() + 3 * closed.hash()); }
};

/// There must be a cross on the board.
template <int Words>
Position<Words> position_of(const BasicParatrooper<Words>&,
                            const typename BasicParatrooper<Words>::State& state) {
  return {state.open, state.empty - state.open};
}

/// The paratrooper wins if the game lasts this many more moves. It is capped at one more than the
/// number of empty cells.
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

/// Dominance pruning: the other cells that are at least as good as `cell`, for a cross and so for a
/// nought too. They are the open cells that open all that it would and, if it is closed, the closed
/// cells next to all its neighbours. Of two equal cells the lower dominates, so that one is always
/// left.
template <int Words>
Bits<Words> dominators(const BasicParatrooper<Words>& game, const Position<Words>& position,
                       int cell) {
  using Cells = Bits<Words>;
  const Cells self = Cells::of(cell);
  const Cells opened = game.neighbours(cell) & position.closed;
  Cells found = next_to_all(game, opened, position.open - self);
  if (position.open.contains(cell)) {
    for (const int other : found) {
      if (other > cell && (game.neighbours(other) & position.closed) == opened) found.erase(other);
    }
    return found;
  }
  const Cells playable = position.cells();
  Cells closed = position.closed - self;
  for (const int next : game.neighbours(cell) & playable) {
    closed &= game.neighbours(next) | Cells::of(next);
  }
  for (const int other : closed) {
    const Cells more = (game.neighbours(other) & playable) - game.neighbours(cell) - self;
    if (other < cell || !more.empty()) found.insert(other);
  }
  return found;
}

}  // namespace games::detail::paratrooper_search
