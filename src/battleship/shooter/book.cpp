#include "battleship/shooter/book.hpp"

#include <algorithm>

#include <games/core/text.hpp>

#include "battleship/constraints.hpp"

namespace games::detail::battleship {

namespace {

struct BookLine {
  std::string_view key;
  std::string_view shot;
  double misses_to_come;
};

/// Sorted by key.
constexpr BookLine book[] = {
#include "battleship/shooter/book.inc"
};

}  // namespace

std::string book_key(const Clues& clues) {
  std::vector<std::string> answers;
  for (const int cell : sea_cells(clues)) {
    const Mark mark = clues.marks.at(cell);
    if (mark != Mark::unknown)
      answers.push_back(concat(games::battleship::cell_name(cell), '=', static_cast<char>(mark)));
  }
  return join(answers, " ");
}

std::optional<RatedShot> book_shot(const Clues& clues, std::uint64_t seed) {
  Clues standard;
  standard.marks = clues.marks;
  if (clues != standard) return std::nullopt;
  // The seed's lowest three bits choose one of the square's eight symmetries.
  const auto image = [&](int cell) {
    const int row = (seed & 1) != 0 ? clues.height - 1 - row_of(cell) : row_of(cell);
    const int column = (seed & 2) != 0 ? clues.width - 1 - column_of(cell) : column_of(cell);
    return (seed & 4) != 0 ? cell_at(column, row) : cell_at(row, column);
  };
  for (const int cell : sea_cells(clues)) standard.marks[cell] = clues.marks[image(cell)];
  const std::string key = book_key(standard);
  const auto* line = std::ranges::lower_bound(book, key, {}, &BookLine::key);
  if (line == std::end(book) || line->key != key) return std::nullopt;
  return RatedShot{image(*parse_cell(line->shot)), -line->misses_to_come};
}

}  // namespace games::detail::battleship
