#pragma once

// The English and Russian words in which people state a fleet, tallies and options.

#include <string>
#include <string_view>
#include <vector>

namespace games::detail::battleship {

enum class Meaning {
  other,
  number,      ///< In digits or in words.
  filler,      ///< `the`, `are`, `lengths`: it adds nothing to a statement.
  negation,    ///< `no`, `without`, `off`, `false`
  ship_class,  ///< `cruiser`, `submarine`
  ships,
  rows,
  columns,
  numbers,  ///< The numbers that come with misses.
};

struct Word {
  std::string text;
  Meaning meaning;
  int value = 0;  ///< The value, if it is a number.
};

/// The runs of letters and of digits in a folded line. Dates, times and serial numbers such as
/// `#12` count as other words, and so does a number that is too large for a ship or a tally.
std::vector<Word> words_of(std::string_view text);

/// The heading that a word of this meaning names; empty if none.
std::string_view heading_of(Meaning meaning);

}  // namespace games::detail::battleship
