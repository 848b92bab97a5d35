#include "battleship/formats/lines.hpp"

#include <algorithm>

#include "battleship/formats/puzzle_text.hpp"
#include "core/unicode.hpp"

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

/// The line without the quotes, brackets and escapes of chat, CSV and printed lists. Each inner
/// list of a list of lists gets a line of its own.
std::string undecorated(std::string_view line) {
  // The brackets keep `fold` from trimming the tabs of empty cells.
  std::string folded = fold(concat('[', line, ']'));
  if (folded.starts_with("[array([")) folded.erase(0, folded.find('(') + 1);
  if (const auto end = folded.find("]]"); end != std::string::npos && folded.ends_with(")]")) {
    folded.resize(end);
  }
  if (trim(line).starts_with("dtype=")) folded.clear();
  constexpr std::u32string_view decorations = U"\"'`[]\\\x1A";
  std::u32string plain;
  bool after_list = false;
  for (const char32_t point : to_code_points(folded)) {
    if (after_list && point == U',') {
      plain += U'\n';
    } else if (decorations.find(point) == std::u32string_view::npos) {
      plain += plain_mark(point);
    }
    after_list = point == U']';
  }
  return to_utf8(plain);
}

/// The line, or the rows that it holds if they are joined by slashes, commas or spaces.
std::vector<std::string_view> rows_in(std::string_view line) {
  const auto rows = split(line, "/, \t");
  const auto is_row = [&](std::string_view row) {
    return row.size() == rows.front().size() && !small_number(row) &&
           std::ranges::all_of(row, is_mark);
  };
  const bool several =
      rows.size() > 1 && rows.front().size() > 1 &&
      (line.find('/') != std::string_view::npos || rows.size() * rows.front().size() > max_side);
  return several && std::ranges::all_of(rows, is_row) ? rows : split(line, "\n");
}

}  // namespace

std::vector<Line> read_lines(std::string_view bytes) {
  if (bytes.size() > max_puzzle_bytes) {
    throw TooLarge(concat("a puzzle's text takes at most ", max_puzzle_bytes, " bytes"));
  }
  if (bytes.starts_with("PK\3\4") || bytes.starts_with("\xD0\xCF\x11\xE0")) {
    throw ParseError("this is a workbook or a document: save it as CSV or as plain text");
  }
  const std::string text = decode_text(bytes);
  std::vector<Line> lines;
  int number = 0;
  for (const auto raw : split_lines(text)) {
    const std::string plain = undecorated(raw);
    ++number;
    for (const auto row : rows_in(plain)) {
      Line line{number, std::string(row)};
      if (!is_empty(line)) lines.push_back(std::move(line));
    }
    if (lines.size() > most_lines) {
      throw TooLarge(concat("a puzzle's text takes at most ", most_lines, " lines"));
    }
  }
  return lines;
}

bool is_empty(const Line& line) {
  return line.text.find_first_not_of(" \f\v") == std::string::npos;
}

std::optional<int> small_number(std::string_view field) {
  if (field.ends_with("e+00")) field.remove_suffix(4);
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
