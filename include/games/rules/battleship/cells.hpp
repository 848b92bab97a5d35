#pragma once

#include <optional>
#include <string>
#include <string_view>

#include <games/core/bits.hpp>

namespace games::battleship {

inline constexpr int max_side = 16;

/// Every sea lies in the top left corner of one 16 x 16 grid, whatever its size:
///
///         a   b   c  ..   p
///     1   0   1   2  ..  15
///     2  16  17  18  ..  31
using Cells = Bits<4>;

constexpr int cell_at(int row, int column) { return row * max_side + column; }
constexpr int row_of(int cell) { return cell / max_side; }
constexpr int column_of(int cell) { return cell % max_side; }

/// Such as `b7`.
std::string cell_name(int cell);

/// Reads `b7`, `B 7` or `б7`; nothing if the text names no cell of the 16 x 16 grid.
std::optional<int> parse_cell(std::string_view text);

}  // namespace games::battleship

namespace games::detail::battleship {

using namespace games::battleship;

constexpr Cells rectangle(int width, int height) {
  Cells cells;
  for (int row = 0; row < height; ++row) {
    for (int column = 0; column < width; ++column) cells.insert(cell_at(row, column));
  }
  return cells;
}

/// The cells, with those to their left and right.
constexpr Cells widened(const Cells& cells) {
  constexpr Cells not_last_column = rectangle(max_side - 1, max_side);
  return cells | ((cells & not_last_column) << 1) | ((cells >> 1) & not_last_column);
}

/// The cells, with those above and below.
constexpr Cells heightened(const Cells& cells) {
  return cells | (cells << max_side) | (cells >> max_side);
}

/// The cells, with all eight neighbours of each.
constexpr Cells with_neighbours(const Cells& cells) { return heightened(widened(cells)); }

/// The runs of `ships` cells that hold any of the `cells`.
constexpr Cells ships_through(const Cells& ships, Cells cells) {
  while (true) {
    const Cells grown = (widened(cells) | heightened(cells)) & ships;
    if (grown == cells) return cells;
    cells = grown;
  }
}

constexpr Cells ship_at(const Cells& ships, int cell) {
  return ships_through(ships, Cells::of(cell));
}

/// `fold`, with Russian column letters replaced by the Latin ones of the same position.
std::string fold_columns(std::string_view text);

}  // namespace games::detail::battleship
