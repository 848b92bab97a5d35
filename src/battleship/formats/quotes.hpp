#pragma once

#include <vector>

#include "battleship/formats/lines.hpp"

namespace games::detail::battleship {

/// Strips the `>` marks of a quotation, however deep. Titles and headings need not be quoted.
void unquote(std::vector<Line>& lines);

}  // namespace games::detail::battleship
