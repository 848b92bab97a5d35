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

/// The cells of a ship whose left end is `first`. It must fit its row.
constexpr Cells ship_across(int first, int length) {
  Cells ship;
  ship.words[first / 64] = (bit(length) - 1) << (first % 64);
  return ship;
}

constexpr Cells ship_down(int first, int length) {
  Cells ship;
  for (int i = 0; i < length; ++i) ship.insert(first + i * max_side);
  return ship;
}

// Each cell moved one step. What leaves the grid is lost.
constexpr Cells moved_left(Cells cells) {
  for (auto& word : cells.words) word = (word >> 1) & 0x7FFF'7FFF'7FFF'7FFF;
  return cells;
}
constexpr Cells moved_right(Cells cells) {
  for (auto& word : cells.words) word = (word << 1) & 0xFFFE'FFFE'FFFE'FFFE;
  return cells;
}
constexpr Cells moved_up(const Cells& cells) { return cells >> max_side; }
constexpr Cells moved_down(const Cells& cells) { return cells << max_side; }

constexpr Cells left_and_right(const Cells& cells) {
  return moved_left(cells) | moved_right(cells);
}
constexpr Cells above_and_below(const Cells& cells) { return moved_up(cells) | moved_down(cells); }

/// The cells, with those to their left and right.
constexpr Cells widened(const Cells& cells) { return cells | left_and_right(cells); }

/// The cells, with those above and below.
constexpr Cells heightened(const Cells& cells) { return cells | above_and_below(cells); }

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
