#pragma once

// Distinguishes titles, notes and horizontal rules from the rows of a grid.

#include <string_view>

#include "battleship/formats/legend.hpp"
#include "battleship/formats/lines.hpp"

namespace games::detail::battleship {

inline constexpr std::string_view word_separators = " \t\f\v,;|:=";

/// Whether the field is the letter of this column, Latin or Russian, or looks like it.
bool is_letter_label(std::string_view field, int index);

/// Whether a word holds two letters in a row that are not both marks.
bool is_prose(std::string_view word, const Legend& legend);

/// Whether the line holds a word, or a date such as 2024-01-31.
bool has_prose(const Line& line, const Legend& legend = {});

/// Whether the text is like `~~~`, `***` or `#12`, which are rows only in a grid of their width.
bool is_ornament(std::string_view text);

/// A horizontal line of dashes, underscores or equals signs.
bool is_rule(std::string_view text);

}  // namespace games::detail::battleship
