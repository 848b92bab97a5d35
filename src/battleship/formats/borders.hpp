#pragma once

// An outer line of one sign, such as `**********`, may be cells or a border round the grid.

#include <vector>

#include "battleship/formats/table.hpp"

namespace games::detail::battleship {

/// How closely a text follows what `write_puzzle` gives.
enum class Form {
  free,      ///< Any other text.
  clean,     ///< The same but for line ends after it, as in a file.
  verbatim,  ///< The same, byte for byte.
};

/// Removes the outer lines that a stated size leaves out, or that no layout could hold. Warns of
/// those that stay but look like a border, labels or tallies.
void remove_borders(std::vector<Row>& rows, const Headings& headings, Form form,
                    Warnings& warnings);

}  // namespace games::detail::battleship
