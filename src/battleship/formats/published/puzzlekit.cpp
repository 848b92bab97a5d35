// The data set SmilingWayne/puzzlekit-dataset, whose puzzles are from janko.at. A puzzle is its
// height, width and counts of ships; its column tallies; its row tallies; and its grid.

#include <algorithm>

#include "battleship/formats/published/readers.hpp"

namespace games::detail::battleship {

namespace {

constexpr std::string_view puzzlekit_signs = "xowensm";
constexpr std::size_t lines_before_grid = 3;

/// Whether the lines start with sizes, which the next three lines agree with.
bool starts_puzzlekit(SourceLines lines) {
  if (lines.size() <= lines_before_grid || lines[0].folded[0] > '9') return false;
  const auto sizes = lines[0].words();
  const auto is_number = [](std::string_view word) { return parse_integer(word).has_value(); };
  if (sizes.size() < 3 || !std::ranges::all_of(sizes, is_number)) return false;
  const auto first_row = lines[lines_before_grid].words();
  return std::ssize(lines[1].words()) == parse_integer(sizes[1]) &&
         std::ssize(lines[2].words()) == parse_integer(sizes[0]) &&
         std::ssize(first_row) == parse_integer(sizes[1]) &&
         std::ranges::none_of(first_row, is_number) && std::ranges::count(first_row, ".") == 0;
}

Clues read_puzzlekit(SourceLines lines) {
  const int first = lines[0].number;
  const auto sizes = lines[0].words();
  Clues clues = blank_sea(first, whole_number_in(first, sizes[1]), whole_number_in(first, sizes[0]),
                          ships_by_counts(first, std::span(sizes).subspan(2)));
  set_tallies(lines[1].number, lines[1].words(), false, clues);
  set_tallies(lines[2].number, lines[2].words(), true, clues);
  const SourceLines grid = lines.subspan(lines_before_grid);
  if (std::ssize(grid) < clues.height) {
    refuse_line(lines.back().number, "the grid is cut short: it needs ", clues.height, " rows");
  }
  for (int row = 0; row < clues.height; ++row) {
    const int line = grid[row].number;
    const auto signs = grid[row].words();
    if (std::ssize(signs) != clues.width) {
      refuse_line(line, "this row has ", signs.size(), " cells, and needs ", clues.width);
    }
    for (int column = 0; column < clues.width; ++column) {
      if (signs[column] == "-") continue;
      set_hint(line, row, column, mark_of_sign(line, signs[column], puzzlekit_signs), clues);
    }
  }
  return clues;
}

/// Removes the next JSON string from the text, and returns it. Nothing if there is no whole one.
std::optional<std::string> take_json_string(std::string_view& text) {
  text.remove_prefix(std::min(text.find('"'), text.size()));
  std::string value;
  for (std::size_t at = 1; at < text.size(); ++at) {
    if (text[at] == '"') {
      text.remove_prefix(at + 1);
      return value;
    }
    const bool is_escape = text[at] == '\\' && at + 1 < text.size();
    if (is_escape) ++at;
    const bool ends_line = is_escape && (text[at] == 'n' || text[at] == 'r');
    value += ends_line ? '\n' : is_escape && text[at] == 't' ? ' ' : text[at];
  }
  return std::nullopt;
}

FoundPuzzle read_json_problem(int line, const std::string& name, const std::string& problem) {
  std::vector<SourceLine> lines = source_lines(problem);
  for (SourceLine& inner : lines) inner.number = line;
  FoundPuzzle found = try_reading(line, [&] {
    if (!starts_puzzlekit(lines)) refuse_line(line, "the tallies or the grid do not fit the sizes");
    return read_puzzlekit(lines);
  });
  if (!found.clues) found.error += concat(" (puzzle ", quote(name), ')');
  return found;
}

}  // namespace

void read_puzzlekit_texts(SourceLines lines, FoundPuzzles& found) {
  for (; !lines.empty(); lines = lines.subspan(1)) {
    if (!starts_puzzlekit(lines)) continue;
    found.push_back(try_reading(lines[0].number, [&] { return read_puzzlekit(lines); }));
    const std::size_t length = lines_before_grid + lines[2].words().size();
    found.back().last_line = lines[std::min(length, lines.size()) - 1].number;
  }
}

// Only the strings matter, and no string of JSON spans lines, so the structure is not parsed.
void read_puzzlekit_json(SourceLines lines, FoundPuzzles& found) {
  const std::size_t found_before = found.size();
  std::string name;
  bool is_problem = false;
  for (const SourceLine& line : lines) {
    std::string_view rest = line.text;
    while (const auto text = take_json_string(rest)) {
      const bool is_key = trim(rest).starts_with(':');
      if (is_problem && !is_key) found.push_back(read_json_problem(line.number, name, *text));
      is_problem = is_key && fold(*text) == "problem";
      if (is_key && trim(trim(rest).substr(1)).starts_with('{')) name = *text;
    }
  }
  if (found.size() > found_before && !lines.back().text.ends_with('}')) {
    found.push_back(try_reading(lines.back().number, [&]() -> Clues {
      refuse_line(lines.back().number, "the file is cut short");
    }));
  }
}

}  // namespace games::detail::battleship
