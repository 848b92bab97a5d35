#pragma once

#include <string>
#include <utility>
#include <vector>

#include <games/engines/battleship/puzzle.hpp>

namespace games::detail::battleship {

inline constexpr std::size_t puzzles_on_a_page = 6;

using CaptionedPuzzles = std::vector<std::pair<std::string, Puzzle>>;

/// HTML to print, with the answers on pages of their own. There must be at least one puzzle, and
/// each must have a solution.
std::string puzzle_sheet(const CaptionedPuzzles& puzzles, const Stop& stop);

}  // namespace games::detail::battleship
