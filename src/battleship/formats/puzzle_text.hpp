#pragma once

// A puzzle's text is read in stages:
//
//   lines     decodes it, and strips what chat programs and printed lists add
//   quotes    strips the `>` of a quotation
//   headings  takes out `ships:`, `rows:` and the like
//   table     finds the grid among the titles, and cuts it into fields
//   margins   removes labels, tallies and padding
//   borders   removes lines of one sign round the grid
//   extent    checks that what is left is one sea, and not too large
//   marks     reads the cells
//   notes     checks that the titles and notes say nothing else

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

#include <games/rules/battleship/clues.hpp>

namespace games::detail::battleship {

inline constexpr std::size_t max_puzzle_bytes = std::size_t{1} << 18;

/// Whether the character stands for a cell in the clean text.
constexpr bool is_mark(char character) {
  return std::string_view(".012345678~x#*o<>^v+").find(character) != std::string_view::npos;
}

/// Adds a message to `warnings` for each part that may have been meant otherwise. Messages count
/// lines from `first_line`.
Clues read_puzzle(std::string_view bytes, std::vector<std::string>& warnings, int first_line = 1);
std::string write_puzzle(const Clues& clues);

/// The mark that an answer such as `hit` or `miss 3` leaves. Raises `ParseError`.
Mark read_answer(std::string_view text);

}  // namespace games::detail::battleship
