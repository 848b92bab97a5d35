#pragma once

// Deductions as sentences.

#include <string>

#include "battleship/puzzle/joining.hpp"
#include "battleship/puzzle/phrasing.hpp"

namespace games::detail::battleship {

/// Such as `the 3 at c4`, `row 7` or `column b`.
inline std::string name_of(const Sum& sum) { return Phrasing().sums({sum}).text; }

/// Such as `the left end at c4` or `the sunk ship at a1-a3`.
inline std::string name_of_mark(Mark mark, const Cells& cells) {
  return Phrasing().mark(mark, cells).text;
}

/// The argument of one step, in whole sentences.
std::string describe(const Deducer& deducer, Deductions step, const Phrasing& phrasing);

}  // namespace games::detail::battleship
