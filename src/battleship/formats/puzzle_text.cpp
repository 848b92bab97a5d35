#include "battleship/formats/puzzle_text.hpp"

#include <algorithm>

#include <games/rules/battleship/options.hpp>

#include "battleship/constraints.hpp"
#include "battleship/formats/borders.hpp"
#include "battleship/formats/extent.hpp"
#include "battleship/formats/margins.hpp"
#include "battleship/formats/marks.hpp"
#include "battleship/formats/notes.hpp"
#include "battleship/formats/quotes.hpp"

namespace games::detail::battleship {

namespace {

Form form_of(std::string_view text) {
  const std::size_t end = text.find_last_not_of("\r\n") + 1;
  const auto lines = split_lines(text.substr(0, end));
  auto row = lines.begin();
  for (const std::string_view heading : {"ships: ", "numbers: ", "rows: ", "columns: "}) {
    if (row != lines.end() && row->starts_with(heading)) ++row;
  }
  const auto is_row = [](std::string_view line) {
    return !line.empty() && std::ranges::all_of(line, is_mark);
  };
  if (row == lines.end() || !std::all_of(row, lines.end(), is_row) ||
      (row->starts_with('>') && !text.starts_with("ships: "))) {
    return Form::free;
  }
  return end == text.size() ? Form::verbatim : Form::clean;
}

void check_size(const std::optional<Stated<int>>& stated, int size, std::string_view lines) {
  if (stated && stated->value != size) {
    refuse_line(stated->line, "this is for ", stated->value, lines, ", but the grid has ", size);
  }
}

std::string tallies_line(std::string_view name,
                         const std::array<std::optional<int>, max_side>& tallies, int size) {
  if (std::ranges::count(tallies, std::optional<int>()) == max_side) return "";
  std::string text(name);
  for (int line = 0; line < size; ++line)
    text += tallies[line] ? concat(' ', *tallies[line]) : " ?";
  return text + '\n';
}

}  // namespace

Clues read_puzzle(std::string_view bytes, Warnings& warnings, int first_line) {
  std::vector<Line> lines = read_lines(bytes);
  for (Line& line : lines) line.number += first_line - 1;
  const Form form = form_of(bytes);
  if (form == Form::free) unquote(lines);
  Headings headings = take_headings(lines);
  const FieldGrid table = find_table(lines, headings.legend);
  check_table_size(table);
  std::vector<Row> rows = remove_margins(table, headings);
  remove_borders(rows, headings, form, warnings);
  check_extent(rows, table.has_middle_gap, headings, form, warnings);
  const int height = size_of(rows, rows_axis);
  const int width = size_of(rows, columns_axis);
  check_size(headings.size[rows_axis], height, " rows");
  check_size(headings.size[columns_axis], width, " columns");
  Clues clues{.width = width, .height = height, .numbers = headings.numbers};
  read_marks(rows, headings.legend, clues);
  try {
    clues.ships =
        empty_sea({.width = width, .height = height, .ships = headings.ships.value}).ships;
  } catch (const InvalidOption& error) {
    if (headings.ships.line > 0) refuse_line(headings.ships.line, error.what());
    refuse_line(rows.front().line, "a grid of ", width, " by ", height,
                " is too small for the standard fleet: add a line such as 'ships: 2 1 1'");
  }
  for (const Axis axis : {rows_axis, columns_axis}) {
    const auto& tallies = headings.tallies[axis];
    if (!tallies) continue;
    const bool of_rows = axis == rows_axis;
    check_size({{static_cast<int>(tallies->value.size()), tallies->line}}, of_rows ? height : width,
               of_rows ? " rows" : " columns");
    std::ranges::copy(tallies->value, (of_rows ? clues.row_tallies : clues.column_tallies).begin());
  }
  constexpr int longest_usual_ship = 6;
  if (form == Form::free && clues.ships.size() == 1 && clues.ships[0] > longest_usual_ship) {
    warn_of_line(warnings, headings.ships.line, "this was read as one ship of ", clues.ships[0],
                 " cells. If it counts the ships, list their lengths, as in 'ships: 3 2 2 1'");
  }
  check_notes(table.notes, headings, clues, warnings);
  warn_of_foreign_marks(rows, headings.legend, clues, warnings);
  return clues;
}

std::string write_puzzle(const Clues& clues) {
  std::string text;
  // A text whose every line begins with > would read as a quotation.
  if (clues.ships != standard_ships() || clues.marks[0] == Mark::right_end) {
    text += concat("ships: ", join(clues.ships, " "), '\n');
  }
  if (!clues.numbers) text += "numbers: false\n";
  text += tallies_line("rows:", clues.row_tallies, clues.height);
  text += tallies_line("columns:", clues.column_tallies, clues.width);
  for (const int cell : sea_cells(clues)) {
    if (cell > 0 && column_of(cell) == 0) text += '\n';
    text += static_cast<char>(clues.marks[cell]);
  }
  return text;
}

Mark read_answer(std::string_view text) {
  constexpr std::size_t longest = 100;
  constexpr std::pair<std::string_view, Mark> words[] = {
      {"hit", Mark::hit},    {"h", Mark::hit},     {"x", Mark::hit},      {"ранил", Mark::hit},
      {"ранен", Mark::hit},  {"попал", Mark::hit}, {"sunk", Mark::sunk},  {"s", Mark::sunk},
      {"#", Mark::sunk},     {"sank", Mark::sunk}, {"убил", Mark::sunk},  {"убит", Mark::sunk},
      {"miss", Mark::water}, {"m", Mark::water},   {"мимо", Mark::water}, {"~", Mark::water}};
  const std::string key = join(split(name_key(text.substr(0, longest)), ":,!()"), "");
  const auto digits = std::min(key.find_first_of("0123456789"), key.size());
  const std::string word = key.substr(0, digits);
  const auto* known = std::ranges::find(words, word, &std::pair<std::string_view, Mark>::first);
  const auto mark = known == std::end(words) ? Mark::unknown : known->second;
  if (digits == key.size() && mark != Mark::unknown) return mark;
  const bool is_negative =
      fold(text.substr(0, longest)).find(" -") != std::string::npos || trim(text).starts_with('-');
  if ((word.empty() || mark == Mark::water) && digits + 1 == key.size() && key.back() <= '8' &&
      !is_negative) {
    return numbered_miss(key.back() - '0');
  }
  throw ParseError(concat(quote(text), " is not an answer: say hit, sunk, or miss and a number ",
                          "from 0 to 8.",
                          mark == Mark::unknown ? suggestion(word, {"hit", "sunk", "miss"}) : ""));
}

}  // namespace games::detail::battleship
