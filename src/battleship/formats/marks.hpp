#pragma once

#include <vector>

#include "battleship/formats/table.hpp"

namespace games::detail::battleship {

/// Fills in `clues.marks` from the grid's cells.
void read_marks(const std::vector<Row>& rows, const Legend& legend, Clues& clues);

/// Warns of signs that are valid marks, but look as if they came from another notation.
void warn_of_foreign_marks(const std::vector<Row>& rows, const Legend& legend, const Clues& clues,
                           Warnings& warnings);

}  // namespace games::detail::battleship
