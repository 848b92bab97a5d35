#pragma once

#include <optional>
#include <vector>

#include "battleship/puzzle/board.hpp"

namespace games::detail::battleship {

/// The top or left cell of each piece.
constexpr Cells first_cells(const Cells& pieces) {
  return pieces - moved_right(pieces) - moved_down(pieces);
}

/// Where the ships left fit on one board. They are found on first use, since easy rules need none.
class ShipPlaces {
 public:
  ShipPlaces(const Givens& givens, const Board& board) : givens_(givens), board_(board) {}

  const Placements& starts(int length) const { return found().by_length[length]; }

  /// The cells that any ship left could cover.
  const Cells& covered() const { return found().covered; }

  /// The same for ships of two cells or more that lie in one direction.
  Cells covered_along(Direction direction) const;

  std::vector<Cells> of_length(int length) const;

  /// The ships that could cover a piece.
  std::vector<Cells> over(const Cells& piece) const;

 private:
  struct Found {
    Found(const Givens& givens, const Board& board)
        : covered(givens.find_places(board, by_length)) {}

    PlacementsByLength by_length;
    Cells covered;
  };

  const Found& found() const { return found_ ? *found_ : found_.emplace(givens_, board_); }

  const Givens& givens_;
  const Board& board_;
  mutable std::optional<Found> found_;
};

}  // namespace games::detail::battleship
