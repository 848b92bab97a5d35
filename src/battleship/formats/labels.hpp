#pragma once

// Telling a line of labels or tallies by its looks.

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

/// A run of a, b, c or 0, 1, 2 or 1, 2, 3, with at most a corner's worth of other text.
std::optional<Labels> find_labels(const Fields& fields);

/// A line of labels or tallies has nothing in its corners, so between spaces it comes out short.
/// This fills the corners in, and refuses any other row of an unusual length.
void pad_short_rows(FieldGrid& table);

}  // namespace games::detail::battleship
