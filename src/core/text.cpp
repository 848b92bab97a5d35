#include <algorithm>
#include <charconv>
#include <memory>
#include <numeric>
#include <utility>

#include <games/core/error.hpp>
#include <games/core/text.hpp>

#include "core/unicode.hpp"

namespace games::detail {

namespace {

constexpr std::string_view blanks = " \t\r\n\f\v";

bool is_one_of(char32_t point, std::u32string_view points) {
  return points.find(point) != std::u32string_view::npos;
}

char32_t plain_form(char32_t point) {
  if (point >= U'！' && point <= U'～') point -= U'！' - U'!';
  if (point >= U'A' && point <= U'Z') return point + (U'a' - U'A');
  if (point < 0x80) return point;
  if (point >= U'А' && point <= U'Я') return point + (U'а' - U'А');
  if (is_one_of(point, U"‐‑‒–—―−→")) return U'-';
  if (is_one_of(point, U"\u00A0\u2002\u2003\u2007\u2009\u200A\u202F\u3000")) return U' ';
  if (is_one_of(point, U"×✕✖✗")) return U'x';
  if (is_one_of(point, U"“”„«»")) return U'"';
  if (is_one_of(point, U"‘’")) return U'\'';
  return point;
}

/// The restricted Damerau-Levenshtein distance: insertions, deletions, substitutions and
/// transpositions of adjacent characters.
std::size_t edit_distance(std::string_view a, std::string_view b) {
  std::vector<std::size_t> before_last(b.size() + 1);
  std::vector<std::size_t> last(b.size() + 1);
  std::iota(last.begin(), last.end(), 0);
  for (std::size_t i = 1; i <= a.size(); ++i) {
    std::vector<std::size_t> row(b.size() + 1, i);
    for (std::size_t j = 1; j <= b.size(); ++j) {
      row[j] = std::min({last[j] + 1, row[j - 1] + 1, last[j - 1] + (a[i - 1] != b[j - 1])});
      if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1]) {
        row[j] = std::min(row[j], before_last[j - 2] + 1);
      }
    }
    before_last = std::move(last);
    last = std::move(row);
  }
  return last.back();
}

}  // namespace

std::string concat_parts(std::initializer_list<TextPart> parts) {
  std::string text;
  for (const TextPart& part : parts) {
    switch (part.kind) {
      case TextPart::Kind::text:
        text += std::string_view(part.data, part.size_or_number);
        break;
      case TextPart::Kind::natural:
        text += std::to_string(part.size_or_number);
        break;
      case TextPart::Kind::integer:
        text += std::to_string(static_cast<std::int64_t>(part.size_or_number));
        break;
    }
  }
  return text;
}

std::string_view trim(std::string_view text) {
  text.remove_prefix(std::min(text.find_first_not_of(blanks), text.size()));
  return text.substr(0, text.find_last_not_of(blanks) + 1);
}

std::vector<std::string_view> split(std::string_view text, std::string_view separators) {
  std::vector<std::string_view> parts;
  while (!text.empty()) {
    const auto end = std::min(text.find_first_of(separators), text.size());
    if (end > 0) parts.push_back(text.substr(0, end));
    text.remove_prefix(std::min(end + 1, text.size()));
  }
  return parts;
}

std::string_view take_line(std::string_view& text) {
  // Longer endings come first. The third is what Windows makes of "\r\n" in text mode.
  static constexpr std::string_view endings[] = {"\n",       "\r\n",   "\r\r\n", "\r",
                                                 "\xC2\x85", "\u2028", "\u2029"};
  for (std::size_t at = 0; at < text.size(); ++at) {
    if (text[at] >= ' ' && is_ascii(text[at])) continue;
    for (const std::string_view ending : endings) {
      if (!text.substr(at).starts_with(ending)) continue;
      const std::string_view line = text.substr(0, at);
      text.remove_prefix(at + ending.size());
      return line;
    }
  }
  return std::exchange(text, {});
}

std::vector<std::string_view> split_lines(std::string_view text) {
  std::vector<std::string_view> lines;
  while (!text.empty()) lines.push_back(take_line(text));
  return lines;
}

std::string fold(std::string_view text) {
  if (std::ranges::all_of(text, is_ascii)) {
    std::string plain(trim(text));
    for (char& letter : plain) letter = static_cast<char>(plain_form(letter));
    return plain;
  }
  std::u32string folded;
  for (const char32_t point : to_code_points(text)) {
    if (point == U'…') {
      folded += U"...";
    } else if (point < 0x80 ||
               !is_one_of(point, U"\uFEFF\u200B\u200C\u200D\u200E\u200F\u2060\u00AD")) {
      folded += plain_form(point);
    }
  }
  return std::string(trim(to_utf8(folded)));
}

std::string name_key(std::string_view name) { return join(split(fold(name), " \t-_'\""), ""); }

std::string quote(std::string_view text) {
  constexpr std::size_t longest = 40;
  std::u32string shown = to_code_points(text.substr(0, 4 * (longest + 1)));
  if (shown.size() > longest) shown.replace(longest, std::u32string::npos, U"...");
  std::ranges::replace_if(
      shown, [](char32_t point) { return point < U' ' || (point >= 0x7F && point < 0xA0); }, U'?');
  return concat('\'', to_utf8(shown), '\'');
}

std::string suggestion(std::string_view typed, const std::vector<std::string>& candidates) {
  constexpr std::size_t longest = 64;
  const std::string key = name_key(typed.substr(0, longest));
  const std::string* best = nullptr;
  std::size_t best_distance = std::max<std::size_t>(1, key.size() / 3) + 1;
  for (const auto& candidate : candidates) {
    const std::string other = name_key(candidate);
    const bool is_part = key.size() >= 4 && other.find(key) != std::string::npos;
    const std::size_t distance = is_part ? 1 : edit_distance(key, other);
    if (distance < best_distance) {
      best = &candidate;
      best_distance = distance;
    }
  }
  return best != nullptr && !key.empty() ? concat(" Did you mean '", *best, "'?") : "";
}

std::size_t choose_name(std::string_view what, std::string_view typed,
                        const std::vector<std::string>& names) {
  const auto found = std::ranges::find(names, name_key(typed.substr(0, 1000)), name_key);
  if (found != names.end()) return found - names.begin();
  throw InvalidOption(
      concat("unknown ", what, ' ', quote(typed), '.', suggestion(typed, names),
             names.empty() ? " There are none." : " Choose from: ", join(names, ", ")));
}

std::optional<std::int64_t> parse_integer(std::string_view text) {
  std::int64_t value = 0;
  const char* end = text.data() + text.size();
  const auto [stop, error] = std::from_chars(std::to_address(text.begin()), end, value);
  return error == std::errc{} && stop == end ? std::optional(value) : std::nullopt;
}

std::optional<std::string> thousands_ambiguity(std::string_view folded) {
  const auto is_digit = [&](std::size_t at) {
    return at < folded.size() && folded[at] >= '0' && folded[at] <= '9';
  };
  bool has_padded_group = false;
  bool has_group_after_comma = false;
  bool has_space = false;
  for (std::size_t at = 1; at < folded.size(); ++at) {
    if ((folded[at] != ',' && folded[at] != ' ') || !is_digit(at + 1)) continue;
    has_space = has_space || folded[at] == ' ';
    if (!is_digit(at - 1) || !is_digit(at + 2) || !is_digit(at + 3) || is_digit(at + 4)) continue;
    has_padded_group = has_padded_group || folded[at + 1] == '0';
    has_group_after_comma = has_group_after_comma || folded[at] == ',';
  }
  if (!has_padded_group && !(has_group_after_comma && has_space)) return std::nullopt;
  return concat(quote(folded),
                " is ambiguous: write numbers with nothing between the thousands, like 1000");
}

std::string cell_name(int file, int rank) {
  const char letter = static_cast<char>('a' + file);
  if (rank >= 0 && rank < 9) return {letter, static_cast<char>('1' + rank)};  // For speed.
  return concat(letter, rank + 1);
}

std::optional<std::vector<Coordinate>> parse_cells(std::string_view folded) {
  const auto skip = [&folded](std::string_view characters) {
    // A loop, since `find_first_not_of` calls `memchr` for each character.
    std::size_t length = 0;
    while (length < folded.size() && std::ranges::count(characters, folded[length]) > 0) ++length;
    const auto run = folded.substr(0, length);
    folded.remove_prefix(length);
    return run;
  };
  std::vector<Coordinate> cells;
  cells.reserve(2);
  while (!folded.empty()) {
    const char letter = folded.front();
    if (letter < 'a' || letter > 'z') return std::nullopt;
    folded.remove_prefix(1);
    skip(" -,");
    const auto number = parse_integer(skip("0123456789"));
    if (!number || *number < 1 || *number > 99) return std::nullopt;
    cells.push_back({letter - 'a', static_cast<int>(*number) - 1});
    skip(" \t-x:,;>.");
  }
  return cells;
}

namespace {

constexpr std::string_view escaped_characters = "\t\n\r\\";
constexpr std::string_view escape_letters = "tnr\\";

}  // namespace

std::string as_field(std::string_view text) {
  std::string field;
  for (const char character : text) {
    const std::size_t kind = escaped_characters.find(character);
    if (kind != std::string_view::npos) field += '\\';
    field += kind == std::string_view::npos ? character : escape_letters[kind];
  }
  return field;
}

std::string from_field(std::string_view field) {
  std::string text;
  for (std::size_t at = 0; at < field.size(); ++at) {
    const bool escapes = field[at] == '\\' && at + 1 < field.size();
    const std::size_t kind = escapes ? escape_letters.find(field[at + 1]) : std::string_view::npos;
    text += kind == std::string_view::npos ? field[at] : escaped_characters[kind];
    at += kind != std::string_view::npos;
  }
  return text;
}

}  // namespace games::detail
