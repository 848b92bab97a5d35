#pragma once

// Recognises lines of labels and of tallies.

#include <optional>
#include <string>

#include "battleship/formats/table.hpp"

namespace games::detail::battleship {

struct Span {
  int from = 0;
  int to = 0;

  int size() const { return to - from; }
  bool contains(int index) const { return index >= from && index < to; }
};

struct Labels {
  Span span;
  bool letters = false;
  int last_number = 0;
};

/// A number, or `?`.
bool is_tally(const std::string& field);
bool all_tallies(const Fields& fields);

/// Finds a run of a, b, c or 0, 1, 2 or 1, 2, 3, with at most three other fields, as in a corner.
std::optional<Labels> find_labels(const Fields& fields);

/// A line of labels or tallies has empty corners, so it has too few fields when split at spaces.
/// This pads it, and refuses any other row of an unusual length.
void pad_short_rows(FieldGrid& table);

}  // namespace games::detail::battleship
