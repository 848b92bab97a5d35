#pragma once

// What a solver is told of a puzzle, on paper and on a screen.

#include <string>
#include <vector>

#include <games/core/stop.hpp>
#include <games/display/translation.hpp>
#include <games/rules/battleship/clues.hpp>

namespace games::detail::battleship {

/// A sentence or two for each rule that these clues need.
std::vector<std::string> rules_of(const Clues& clues);

/// Such as `left end` or `miss 3`; empty for an unknown cell.
std::string meaning_of(Mark mark);

/// Such as `hard, rated 12.5`.
std::string grade_text(const Clues& clues, const Stop& stop);

Phrases puzzles_in_russian();

}  // namespace games::detail::battleship
