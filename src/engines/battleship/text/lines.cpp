#include "engines/battleship/text/lines.hpp"

#include <algorithm>

#include <games/core/unicode.hpp>

#include "engines/battleship/text/text.hpp"

namespace games::detail::battleship {

namespace {

constexpr std::size_t most_lines = 2000;

char32_t plain_mark(char32_t point) {
  constexpr std::pair<std::u32string_view, char32_t> look_alikes[] = {
      {U"·∙⋅․", U'.'}, {U"≈∼˜", U'~'},  {U"№♯", U'#'},   {U"∗✱", U'*'},  {U"○◯●", U'o'},
      {U"◀◄◁‹", U'<'}, {U"▶►▷›", U'>'}, {U"▲△∧ˆ", U'^'}, {U"▼▽∨", U'v'}, {U"│┃║¦", U'|'}};
  for (const auto& [forms, plain] : look_alikes) {
    if (forms.find(point) != std::u32string_view::npos) return plain;
  }
  const bool draws_boxes = point >= U'─' && point <= U'╿';
  return draws_boxes ? U'-' : point;
}

/// Without the quotes, brackets and escapes of chat, CSV and printed lists.
std::string undecorated(std::string_view line) {
  // The brackets keep `fold` from trimming the tabs of empty cells.
  std::u32string plain;
  char32_t previous = 0;
  for (const char32_t point : to_code_points(fold(concat('[', line, ']')))) {
    const bool ends_list = previous == U']' && point == U',';
    const bool ends_file = point == U'\x1A';
    if (!ends_list && !ends_file && std::u32string_view(U"\"'`[]\\").find(point) == plain.npos) {
      plain += plain_mark(point);
    } else if (point == U'[' && previous == U',' && !trim(to_utf8(plain)).empty()) {
      plain += U'/';
    }
    if (point != U' ') previous = point;
  }
  return to_utf8(plain);
}

void unquote(std::vector<Line>& lines) {
  const auto is_quoted = [](const Line& line) { return trim(line.text).starts_with('>'); };
  const auto strip = [](Line& line) { line.text.erase(0, line.text.find('>') + 1); };
  // No ship's right end stands in the first column, so this takes nothing from a puzzle.
  constexpr int deepest = 8;
  for (int depth = 0; depth < deepest && std::ranges::all_of(lines, is_quoted); ++depth) {
    std::ranges::for_each(lines, strip);
  }
  const auto is_prefixed = [](const Line& line) { return line.text.starts_with("> "); };
  if (std::ranges::count_if(lines, is_prefixed) * 2 <= std::ssize(lines)) return;
  for (Line& line : lines) {
    if (is_quoted(line)) strip(line);
  }
}

/// Rows joined by slashes, as in a mask or a list of lists, become lines of their own.
void add_rows(const Line& line, std::vector<Line>& lines) {
  const auto rows = split(line.text, "/");
  const bool are_rows =
      rows.size() > 1 && line.text.find_first_of(".,") != std::string::npos &&
      std::ranges::all_of(line.text, [](char character) {
        return is_mark(character) || std::string_view("/, \t").find(character) != std::string::npos;
      });
  if (!are_rows) return lines.push_back(line);
  for (const auto row : rows) lines.push_back({line.number, std::string(row)});
}

}  // namespace

std::vector<Line> read_lines(std::string_view bytes) {
  if (bytes.size() > max_puzzle_bytes) {
    throw TooLarge(
        concat("a puzzle's text takes at most ", max_puzzle_bytes, " bytes, not ", bytes.size()));
  }
  if (bytes.starts_with("PK\3\4") || bytes.starts_with("\xD0\xCF\x11\xE0")) {
    throw ParseError("this is a workbook or a document: save it as CSV or as plain text");
  }
  const std::string text = decode_text(bytes);
  const auto is_empty = [](const Line& line) {
    return line.text.find_first_not_of(" \f\v") == std::string::npos;
  };
  std::vector<Line> lines;
  int number = 0;
  for (const auto raw : split_lines(text)) {
    const Line line{++number, undecorated(raw)};
    if (!is_empty(line)) add_rows(line, lines);
    if (lines.size() > most_lines) {
      throw TooLarge(concat("a puzzle's text takes at most ", most_lines, " lines"));
    }
  }
  unquote(lines);
  std::erase_if(lines, is_empty);
  return lines;
}

std::optional<int> small_number(std::string_view field) {
  const auto digits = std::min(field.find_first_not_of("0123456789"), field.size());
  const auto rest = field.substr(digits);
  const bool is_whole = rest.empty() || rest == ")" || rest == ":" ||
                        ((rest[0] == '.' || rest[0] == ',') &&
                         rest.find_first_not_of('0', 1) == std::string_view::npos);
  if (digits < 1 || digits > 2 || !is_whole) return std::nullopt;
  return static_cast<int>(*parse_integer(field.substr(0, digits)));
}

bool is_blank(std::string_view field) {
  constexpr std::string_view blanks[] = {"", "nan", "<na>", "na", "n/a", "#n/a", "none", "null"};
  return std::ranges::find(blanks, field) != std::end(blanks);
}

}  // namespace games::detail::battleship
