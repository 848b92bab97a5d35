#include "battleship/puzzle/hints.hpp"

#include <games/core/text.hpp>

#include "battleship/puzzle/explaining.hpp"

namespace games::detail::battleship {

std::optional<Hint> next_hint(const Clues& clues, const Settled& marks, std::string_view,
                              const Stop& stop) {
  Clues known = clues;
  for (const int cell : marks.cells() & marked(clues, Mark::unknown)) {
    known.marks[cell] = marks.ships.contains(cell) ? Mark::ship : Mark::water;
  }
  const auto steps = explain(known, stop);
  if (steps.empty()) return std::nullopt;
  Settled settled;
  for (const auto& name : steps.front().ships) settled.ships.insert(*parse_cell(name));
  for (const auto& name : steps.front().cells) settled.water.insert(*parse_cell(name));
  settled.water -= settled.ships;
  const int row = row_of(settled.cells().first());
  return Hint{row_cells(clues, row), concat("Look at row ", row + 1, '.'), settled,
              steps.front().text};
}

}  // namespace games::detail::battleship
