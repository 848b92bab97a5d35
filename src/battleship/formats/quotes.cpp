#include "battleship/formats/quotes.hpp"

#include <algorithm>

#include "battleship/formats/prose.hpp"

namespace games::detail::battleship {

namespace {

bool is_quoted(const Line& line) { return trim(line.text).starts_with('>'); }

/// A ship's right end cannot be in the first column, so a `>` before every row marks a quotation.
bool is_grid_quoted(const std::vector<Line>& lines) {
  if (std::ranges::all_of(lines, is_quoted)) return true;
  int rows = 0;
  for (const Line& line : lines) {
    if (has_prose(line) || is_rule(line.text) || is_ornament(line.text)) continue;
    // After a tab, which may follow an empty cell, `>` can be a right end.
    if (line.text[line.text.find_first_not_of(' ')] != '>') return false;
    ++rows;
  }
  return rows > 0;
}

void strip_one_level(std::vector<Line>& lines) {
  for (Line& line : lines) {
    if (is_quoted(line)) line.text.erase(0, line.text.find('>') + 1);
  }
  std::erase_if(lines, is_empty);
}

}  // namespace

void unquote(std::vector<Line>& lines) {
  constexpr int deepest = 32;
  for (int depth = 0; depth < deepest && is_grid_quoted(lines); ++depth) strip_one_level(lines);
  const auto is_prefixed = [](const Line& line) { return line.text.starts_with("> "); };
  if (std::ranges::count_if(lines, is_prefixed) * 2 > std::ssize(lines)) strip_one_level(lines);
}

}  // namespace games::detail::battleship
