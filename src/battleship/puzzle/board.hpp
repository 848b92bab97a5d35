#pragma once

// A partly solved puzzle, shared by the search and the explanations.

#include <array>
#include <cstdint>
#include <vector>

#include "battleship/constraints.hpp"

namespace games::detail::battleship {

/// Unlike a `PartialLayout`, it holds no placements, so it is small and cheap to copy at each node.
/// A piece is a run of known ship cells whose whole ship is not yet known.
struct Board {
  Cells ships{};   ///< Known to hold a ship.
  Cells open{};    ///< Not yet known. All other cells are water.
  Cells placed{};  ///< The cells of `ships` whose whole ship is known and crossed off.
  std::array<std::uint8_t, max_side + 1> left{};  ///< Ships not crossed off, by length.

  /// Cells of ships that are not yet crossed off.
  Cells pieces() const { return ships - placed; }

  /// The longest ship left, or 0.
  int longest() const {
    int length = max_side;
    while (length > 0 && left[length] == 0) --length;
    return length;
  }

  /// How many ship cells are still to be found.
  int missing() const {
    int cells = -pieces().size();
    for (int length = 1; length <= max_side; ++length) cells += length * left[length];
    return cells;
  }

  int needed_by(const Sum& sum) const { return sum.total - (sum.area & ships).size(); }

  /// False, with no change, if that contradicts what is known.
  bool settle(const Settled& settled) {
    if (settled.water.intersects(ships | settled.ships)) return false;
    if (!(settled.ships - ships - open).empty()) return false;
    ships |= settled.ships;
    open -= settled.cells();
    return true;
  }

  /// The pieces that have no open cell at either end or side, and so form whole ships.
  Cells enclosed() const;
};

using PlacementsByLength = std::array<Placements, max_side + 1>;

/// A lower bound: the numbers need at least `cells` more ship cells, all within `area`.
struct Demand {
  int cells = 0;
  Cells area{};
  Cells numbers{};  ///< The cells of the numbers that were added up.
};

/// The clues, in the form that deduction uses.
struct Givens {
  explicit Givens(const Clues& clues);

  Cells hits;
  Cells middles;
  Cells shaped;  ///< Marks that say something of their neighbours: ends, singles and sunk cells.
  std::vector<Sum> sums;  ///< The numbers first, then the tallies.
  Board start;            ///< Each mark applied to its own cell only.

  /// Whether a whole ship may lie on these cells, as far as the marks on them go.
  bool allows(const Cells& ship) const;

  /// Fills `places` up to the longest ship left, and returns the cells that any of them covers. The
  /// corners of all known ship cells must be water already, or placements that touch them remain.
  Cells find_places(const Board& board, PlacementsByLength& places) const;

  Demand demand(const Board& board) const;
};

}  // namespace games::detail::battleship
