#pragma once

#include <vector>

#include "battleship/formats/table.hpp"

namespace games::detail::battleship {

/// Returns the grid without its margins, in rows of one length. Tallies in the margins go into
/// `headings`, and so does the size that labels give.
std::vector<Row> remove_margins(FieldGrid table, Headings& headings);

}  // namespace games::detail::battleship
