#include "battleship/formats/marks.hpp"

#include <algorithm>
#include <set>

#include "battleship/constraints.hpp"
#include "battleship/formats/puzzle_text.hpp"

namespace games::detail::battleship {

using games::battleship::cell_name;

namespace {

/// Signs that people use for an unknown cell, but also for a miss.
bool may_mean_unknown(std::string_view field) {
  return field == "-" || field == "_" || field == "?" || field == "•" || field == "□";
}

/// Such a sign means unknown only if the grid has no other sign for that.
void check_one_kind_of_unknown(const std::vector<Row>& rows, const Legend& legend) {
  const auto is_doubtful = [&](const std::string& field) {
    return may_mean_unknown(field) && !legend.contains(field);
  };
  std::set<std::string> kinds;
  for (const Row& row : rows) {
    for (const auto& field : row.fields) {
      if (field.empty() || (field == "." && !legend.contains(field)) || is_doubtful(field))
        kinds.insert(field);
    }
  }
  if (kinds.size() < 2) return;
  for (const Row& row : rows) {
    const auto sign = std::ranges::find_if(row.fields, is_doubtful);
    if (sign == row.fields.end()) continue;
    refuse_line(row.line, quote(*sign), " may be an unknown cell or water: write . or ~");
  }
}

Mark read_mark(const std::string& field, const Legend& legend, int line, int cell) {
  const std::string sign = plain_sign(field);
  if (const auto entry = legend.find(sign); entry != legend.end()) return entry->second;
  if (sign.empty() || may_mean_unknown(sign)) return Mark::unknown;
  if (sign.size() != 1 || !is_mark(sign[0])) {
    refuse_line(line, quote(field), " at ", cell_name(cell),
                " is not one of the marks . 0-8 ~ x # * o < > ^ v +. For other signs, add a line "
                "such as 'marks: w=water s=ship'");
  }
  return static_cast<Mark>(sign[0]);
}

}  // namespace

void read_marks(const std::vector<Row>& rows, const Legend& legend, Clues& clues) {
  check_one_kind_of_unknown(rows, legend);
  for (const int cell : sea_cells(clues)) {
    const Row& row = rows[row_of(cell)];
    clues.marks[cell] = read_mark(row.fields[column_of(cell)], legend, row.line, cell);
  }
}

void warn_of_foreign_marks(const std::vector<Row>& rows, const Legend& legend, const Clues& clues,
                           Warnings& warnings) {
  const auto warn = [&](Mark mark, std::string_view reading, std::string_view name,
                        std::string_view other_name) {
    const std::string sign(1, static_cast<char>(mark));
    if (legend.contains(sign)) return;
    for (const int cell : marked(clues, mark)) {
      const Row& row = rows[row_of(cell)];
      if (plain_sign(row.fields[column_of(cell)]) != sign) continue;
      warn_of_line(warnings, row.line, quote(sign), " at ", cell_name(cell), " was read as ",
                   reading, ". If it means something else, add a line such as 'marks: ", sign, '=',
                   other_name, "'; 'marks: ", sign, '=', name, "' confirms this reading");
      return;
    }
  };
  const auto has_any = [](const auto& tallies) {
    return std::ranges::any_of(tallies, [](const auto& tally) { return tally.has_value(); });
  };
  const bool has_numbers =
      std::ranges::any_of(clues.marks, [](Mark mark) { return number_of(mark).has_value(); });
  // A puzzle with tallies usually has no shots, and other sites use these signs for its hints.
  if ((has_any(clues.row_tallies) || has_any(clues.column_tallies)) && !has_numbers) {
    warn(Mark::hit, "a hit", "hit", "water");
    warn(Mark::sunk, "a cell of a sunk ship", "sunk", "middle");
  }
  if (marked(clues, Mark::single).size() > std::ranges::count(clues.ships, 1)) {
    warn(Mark::single, "a ship of one cell", "single", "water");
  }
}

}  // namespace games::detail::battleship
