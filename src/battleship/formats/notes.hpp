#pragma once

#include <vector>

#include "battleship/formats/headings.hpp"

namespace games::detail::battleship {

/// Checks the skipped titles and notes against the puzzle as it was read. Refuses a line that
/// plainly states another fleet, option or meaning of a mark, and warns of one that may.
void check_notes(const std::vector<Line>& notes, const Headings& headings, const Clues& clues,
                 Warnings& warnings);

}  // namespace games::detail::battleship
