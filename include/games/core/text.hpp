#pragma once

// Parsing user input, and building error messages.

#include <concepts>
#include <cstdint>
#include <initializer_list>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace games::detail {

/// An argument of `concat`. It refers to its text, and copies none.
struct TextPart {
  enum class Kind { text, natural, integer };

  Kind kind = Kind::text;
  const char* data = nullptr;
  std::uint64_t size_or_number = 0;

  explicit TextPart(std::string_view text) : data(text.data()), size_or_number(text.size()) {}
  explicit TextPart(const char& character) : data(&character), size_or_number(1) {}
  template <std::integral Integer>
  explicit TextPart(Integer number)
      : kind(std::signed_integral<Integer> ? Kind::integer : Kind::natural),
        size_or_number(static_cast<std::uint64_t>(number)) {}
};

std::string concat_parts(std::initializer_list<TextPart> parts);

/// Concatenates text, characters and integers. The work is out of line, to keep its hundreds of
/// callers small.
template <class... Parts>
std::string concat(const Parts&... parts) {
  return concat_parts({TextPart(parts)...});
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

/// Removes the first line from `text` and returns it. Any kind of line ending is accepted.
std::string_view take_line(std::string_view& text);

/// All the lines of a text, blank ones included.
std::vector<std::string_view> split_lines(std::string_view text);

/// Escapes tabs, line endings and backslashes, so that the text is one field of one line.
std::string as_field(std::string_view text);
std::string from_field(std::string_view field);

/// Normalises text: folds Latin and Russian letters to lower case, trims it, turns typographic
/// dashes, spaces, quotes, crosses and full-width forms into ASCII, and drops invisible characters.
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

/// The cells in folded text such as `c4-c5`, `c4 c5`, `c4c5` or `c6xc4`; nothing if it contains
/// anything else.
std::optional<std::vector<Coordinate>> parse_cells(std::string_view folded);

}  // namespace games::detail
