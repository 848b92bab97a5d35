#pragma once

// Checks that the rows make one sea, of a size that is allowed.

#include <vector>

#include "battleship/formats/borders.hpp"

namespace games::detail::battleship {

/// Refuses a table that is too large whatever its margins hold. This comes before the margins are
/// read, so that the size is named as the cause, and not a tally or a label.
void check_table_size(const FieldGrid& table);

/// Refuses a grid that is too large, or that looks like several grids; warns where that is less
/// sure.
void check_extent(const std::vector<Row>& rows, bool has_middle_gap, const Headings& headings,
                  Form form, Warnings& warnings);

}  // namespace games::detail::battleship
