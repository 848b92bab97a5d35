#pragma once

// Reading what people type, and writing messages about it.

#include <concepts>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace games::detail {

/// Joins text, characters and integers.
template <class... Parts>
std::string concat(const Parts&... parts) {
  std::string text;
  const auto append = [&text]<class Part>(const Part& part) {
    if constexpr (std::integral<Part> && !std::same_as<Part, char>) {
      text += std::to_string(part);
    } else {
      text += part;
    }
  };
  (append(parts), ...);
  return text;
}

template <class Range>
std::string join(const Range& items, std::string_view separator) {
  std::string text;
  std::string_view between;
  for (const auto& item : items) {
    text += concat(between, item);
    between = separator;
  }
  return text;
}

std::string_view trim(std::string_view text);

/// The non-empty runs between any of the `separators`.
std::vector<std::string_view> split(std::string_view text, std::string_view separators);

/// Takes the first line off a text, whatever ends it.
std::string_view take_line(std::string_view& text);

/// The lines of a text, blank ones too, whatever ends them.
std::vector<std::string_view> split_lines(std::string_view text);

/// Lower case (Latin and Russian), trimmed, with the dashes, spaces, quotes, crosses and
/// full-width forms of word processors made plain, and invisible characters dropped.
std::string fold(std::string_view text);

/// `fold`, without spaces, hyphens, underscores and quotes: the form in which names are compared.
std::string name_key(std::string_view name);

/// A user's text in quotes, cut short and safe to print.
std::string quote(std::string_view text);

/// " Did you mean 'x'?" if one of the candidates is a near miss, or else nothing.
std::string suggestion(std::string_view typed, const std::vector<std::string>& candidates);

/// Which of the `names` was typed, however it is spaced or capitalised. Raises `InvalidOption`,
/// which lists them, if none was.
std::size_t choose_name(std::string_view what, std::string_view typed,
                        const std::vector<std::string>& names);

/// Nothing unless the whole text is a decimal integer that fits.
std::optional<std::int64_t> parse_integer(std::string_view text);

/// Why a list of numbers such as `1,000` or `1,500 2` is ambiguous; nothing if no comma or space in
/// it seems to separate thousands.
std::optional<std::string> thousands_ambiguity(std::string_view folded);

/// A cell as it is written: `c4` is file 2, rank 3.
struct Coordinate {
  int file;
  int rank;
};

std::string cell_name(int file, int rank);

/// The cells in folded text such as `c4-c5`, `c4 c5`, `c4c5` or `c6xc4`; nothing if anything else
/// stands in it.
std::optional<std::vector<Coordinate>> parse_cells(std::string_view folded);

}  // namespace games::detail
