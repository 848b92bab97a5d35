#pragma once

// Clues and deductions in English.

#include <string>

#include "battleship/puzzle/deduction.hpp"

namespace games::detail::battleship {

/// Such as `the 3 at c4`, `row 7` or `column b`.
std::string name_of(const Sum& sum);

/// Such as `the left end at c4` or `the sunk ship at a1-a3`.
std::string name_of_mark(Mark mark, const Cells& cells);

/// Such as `b1 and b2 are ship cells, and c3 is water`.
std::string describe(const Settled& settled);

/// A finding on this board, as a sentence without its capital and its full stop.
std::string describe(const Deducer& deducer, const Board& board, const Finding& finding);

}  // namespace games::detail::battleship
