#pragma once

#include <array>
#include <optional>
#include <string>
#include <vector>

#include "engines/battleship/text/headings.hpp"
#include "engines/battleship/text/prose.hpp"

namespace games::detail::battleship {

using Fields = std::vector<std::string>;

struct Row {
  int line;
  Fields fields;  ///< Numbers are plain digits, and blanks are empty.
};

/// The grid with its margins. Rows may still differ in length.
struct Table {
  std::vector<Row> rows;

  /// A character a cell and nothing between, so that digits are cells.
  bool is_plain = false;

  /// By axis, whether a bar, a rule or a gap sets the first and the last line apart from the rest.
  std::array<std::array<bool, 2>, 2> apart{};

  /// A title or a note next to the grid that is shaped like one of its rows.
  std::optional<int> doubtful_line;
};

Table find_table(const std::vector<Line>& lines, const Legend& legend);

/// The most common length of a row; the greater, in a tie.
int usual_length(const std::vector<Row>& rows);

}  // namespace games::detail::battleship
