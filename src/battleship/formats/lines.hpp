#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include <games/core/error.hpp>
#include <games/core/text.hpp>

namespace games::detail::battleship {

struct Line {
  int number;
  std::string text;  ///< After `fold`, with look-alike marks made plain, but not trimmed.
};

/// Decodes the text, and returns the lines that are not `is_empty`.
std::vector<Line> read_lines(std::string_view bytes);

/// Whether the line holds spaces at most. A tab is a row of empty cells.
bool is_empty(const Line& line);

/// A whole number from 0 to 99, also as `3.0`, `3,0`, `3.`, `3.0e+00` or `3)`.
std::optional<int> small_number(std::string_view field);

/// Whether the field is empty, or is what pandas or a spreadsheet prints for a missing value.
bool is_blank(std::string_view field);

template <class... Parts>
[[noreturn]] void refuse_line(int line, const Parts&... why) {
  throw ParseError(concat("line ", line, ": ", why...));
}

using Warnings = std::vector<std::string>;

template <class... Parts>
void warn_of_line(Warnings& warnings, int line, const Parts&... why) {
  warnings.push_back(concat("line ", line, ": ", why...));
}

}  // namespace games::detail::battleship
