#pragma once

// Sets of cells as bitboards: shifts, neighbours, and the placements of ships.

#include <array>

#include <games/rules/battleship/cells.hpp>

namespace games::detail::battleship {

/// The way that a ship lies. A ship of one cell counts as horizontal.
enum Direction { horizontal, vertical };

constexpr Direction perpendicular(Direction direction) {
  return direction == horizontal ? vertical : horizontal;
}

/// The difference between a cell and the next one in this direction.
constexpr int step_of(Direction direction) { return direction == horizontal ? 1 : max_side; }

/// The top left corner of the grid.
constexpr Cells rectangle(int width, int height) {
  Cells cells;
  for (int row = 0; row < height; ++row) {
    const int start = cell_at(row, 0);
    cells.words[start / 64] |= (bit(width) - 1) << (start % 64);
  }
  return cells;
}

inline constexpr Cells whole_grid = rectangle(max_side, max_side);

// Each cell moved one step. Cells that leave the grid are dropped.
constexpr Cells moved_left(Cells cells) {
#pragma GCC unroll 4
  for (auto& word : cells.words) word = (word >> 1) & 0x7FFF'7FFF'7FFF'7FFF;
  return cells;
}
constexpr Cells moved_right(Cells cells) {
#pragma GCC unroll 4
  for (auto& word : cells.words) word = (word << 1) & 0xFFFE'FFFE'FFFE'FFFE;
  return cells;
}
constexpr Cells moved_up(const Cells& cells) { return cells >> max_side; }
constexpr Cells moved_down(const Cells& cells) { return cells << max_side; }

constexpr Cells backward(const Cells& cells, Direction direction) {
  return direction == horizontal ? moved_left(cells) : moved_up(cells);
}
constexpr Cells forward(const Cells& cells, Direction direction) {
  return direction == horizontal ? moved_right(cells) : moved_down(cells);
}

/// The two neighbours of each cell in this direction.
constexpr Cells beside(const Cells& cells, Direction direction) {
  return backward(cells, direction) | forward(cells, direction);
}

/// The four orthogonal neighbours of each cell.
constexpr Cells sides_of(const Cells& cells) {
  return beside(cells, horizontal) | beside(cells, vertical);
}

/// The four diagonal neighbours of each cell.
constexpr Cells corners_of(const Cells& cells) {
  return beside(beside(cells, horizontal), vertical);
}

/// The cells, with all eight neighbours of each.
constexpr Cells with_neighbours(const Cells& cells) {
  const Cells wider = cells | beside(cells, horizontal);
  return wider | beside(wider, vertical);
}

/// Flood fill: the connected runs of `ships` that hold any of the `cells`.
constexpr Cells ships_through(const Cells& ships, Cells cells) {
  while (true) {
    const Cells grown = (cells | sides_of(cells)) & ships;
    if (grown == cells) return cells;
    cells = grown;
  }
}

constexpr Cells ship_at(const Cells& ships, int cell) {
  return ships_through(ships, Cells::of(cell));
}

/// The cells of a ship whose top or left end is `start`. It must fit on the grid.
constexpr Cells ship_from(int start, Direction direction, int length) {
  Cells ship;
  if (direction == horizontal) {
    ship.words[start / 64] = (bit(length) - 1) << (start % 64);
  } else {
    for (int i = 0; i < length; ++i) ship.insert(start + i * max_side);
  }
  return ship;
}

constexpr Direction direction_of(const Cells& ship) {
  return ship.intersects(moved_up(ship)) ? vertical : horizontal;
}

/// A ship's cells, with the water to their right and below. On a sea that is one cell wider and
/// higher these blocks never overlap, which bounds how many ships fit.
constexpr int padded_area(int length) { return 2 * (length + 1); }

/// Where ships of one length may lie: for each direction, the cells on which one may start.
struct Placements {
  std::array<Cells, 2> starts{};

  Cells& operator[](Direction direction) { return starts[direction]; }
  const Cells& operator[](Direction direction) const { return starts[direction]; }

  int size() const { return starts[horizontal].size() + starts[vertical].size(); }

  /// Calls `visit` with the cells of each placement, the horizontal ones first.
  template <class Visit>
  void for_each_ship(int length, Visit visit) const {
    for (const Direction direction : {horizontal, vertical}) {
      for (const int start : starts[direction]) visit(ship_from(start, direction, length));
    }
  }
};

}  // namespace games::detail::battleship
