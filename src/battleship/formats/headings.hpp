#pragma once

#include <array>
#include <map>
#include <optional>
#include <vector>

#include <games/rules/battleship/clues.hpp>

#include "battleship/formats/legend.hpp"
#include "battleship/formats/lines.hpp"

namespace games::detail::battleship {

inline constexpr int puzzle_version = 1;

/// An index into arrays that have one element for the rows and one for the columns.
enum Axis { rows_axis, columns_axis };

constexpr Axis other(Axis axis) { return axis == rows_axis ? columns_axis : rows_axis; }

/// The heading that says how many rows or columns there are.
constexpr std::string_view size_name(Axis axis) { return axis == rows_axis ? "height" : "width"; }

/// A value, and the line that gave it.
template <class T>
struct Stated {
  T value;
  int line;
};

using Tallies = std::vector<std::optional<int>>;

struct Headings {
  Stated<std::vector<int>> ships{standard_ships(), 0};
  bool numbers = true;
  Legend legend{};
  std::map<std::string, int> lines{};  ///< By name, where each heading stood.
  std::array<std::optional<Stated<Tallies>>, 2> tallies{};
  std::array<std::optional<Stated<int>>, 2> size{};  ///< Stated outright, or by the margins.
};

/// A line, cut at its first `:` or `=`, or else before its first number.
struct KeyedLine {
  std::string_view key;
  std::string_view values;
  bool has_colon;
};

KeyedLine split_at_key(std::string_view text);

/// The heading that the key may be a misspelling of; empty if none.
std::string nearest_heading(std::string_view key);

/// A message that lists the headings, and suggests one.
std::string not_a_heading(std::string_view key);

/// Raises `TooLarge` for more tallies than a sea has rows or columns.
void check_tally_count(int count, Axis axis, int line);

/// Reads lines such as `ships: 3 2 1` or `The ships are 3 2 1`, wherever they stand, and removes
/// them.
Headings take_headings(std::vector<Line>& lines);

}  // namespace games::detail::battleship
