#pragma once

#include <array>
#include <optional>
#include <string>
#include <vector>

#include "battleship/formats/headings.hpp"
#include "battleship/formats/prose.hpp"

namespace games::detail::battleship {

using Fields = std::vector<std::string>;

struct Row {
  int line;
  Fields fields;  ///< Numbers are plain digits, and blanks are empty.
};

/// The grid with its margins. Rows may still differ in length.
struct FieldGrid {
  std::vector<Row> rows;

  /// Each character is a cell, with no separators, so that digits are never margins.
  bool is_plain = false;

  /// By axis, whether a bar, a rule or a gap sets the first and the last line apart from the rest.
  std::array<std::array<bool, 2>, 2> apart{};

  /// Whether each row has its widest gap in the middle, as two grids side by side have.
  bool has_middle_gap = false;

  /// The titles and notes round the grid.
  std::vector<Line> notes{};

  /// The line number of a title or note that could also be a row of the grid.
  std::optional<int> doubtful_line;
};

FieldGrid find_table(const std::vector<Line>& lines, const Legend& legend);

/// How many rows or columns a grid has, whose rows are of one length.
int size_of(const std::vector<Row>& rows, Axis axis);

/// One row or column of such a grid.
Fields line_of(const std::vector<Row>& rows, Axis axis, int index);

/// What a message calls the first (`end` 0) or the last (1) row or column.
constexpr std::string_view edge_name(Axis axis, int end) {
  return axis == rows_axis ? "this row" : end == 0 ? "the first column" : "the last column";
}

/// The most common length of a row; the greater, in a tie.
int usual_length(const std::vector<Row>& rows);

}  // namespace games::detail::battleship
