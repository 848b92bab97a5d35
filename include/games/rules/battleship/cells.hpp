#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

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

/// A cell's name, such as `b7`.
std::string cell_name(int cell);

/// Reads `b7`, `B 7` or `б7`; nothing if the text names no cell of the 16 x 16 grid.
std::optional<int> parse_cell(std::string_view text);

}  // namespace games::battleship

namespace games::detail::battleship {

using namespace games::battleship;

std::vector<std::string> cell_names(const Cells& cells);

/// `fold`, with Russian column letters replaced by the Latin ones of the same position.
std::string fold_columns(std::string_view text);

}  // namespace games::detail::battleship
