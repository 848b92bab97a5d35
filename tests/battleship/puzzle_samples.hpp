#pragma once

// Puzzles for the tests of solving and of explaining.

#include <string>
#include <vector>

#include <games/engines/battleship/puzzle.hpp>

#include "battleship/geometry.hpp"
#include "support.hpp"

namespace puzzle_samples {

using namespace games;
using namespace games::battleship;
using detail::battleship::empty_sea;
using detail::battleship::rectangle;
using detail::battleship::ship_at;
using detail::battleship::with_neighbours;

using Names = std::vector<std::string>;

inline Puzzle sample_puzzle(const std::string& name) {
  return Puzzle::load(support::data_path("puzzles/" + name));
}

inline Cells cells_of(const Names& names) {
  Cells cells;
  for (const auto& name : names) cells.insert(*parse_cell(name));
  return cells;
}

inline char shape_of(const Cells& ship, int cell) {
  const bool across = row_of(ship.first()) == row_of(ship.nth(ship.size() - 1));
  if (ship.size() == 1) return 'o';
  if (cell == ship.first()) return across ? '<' : '^';
  if (cell == ship.nth(ship.size() - 1)) return across ? '>' : 'v';
  return '+';
}

/// True clues of every kind about a random fleet, and now and then one that may be false.
inline Puzzle random_puzzle(std::uint64_t seed) {
  Random random(seed);
  const std::vector<std::vector<int>> fleets = {{3, 2, 1}, {2, 2, 1, 1}, {3, 3, 1}, {4, 2, 2}};
  const int width = 5 + static_cast<int>(random.below(2));
  const Options options{.width = width, .height = 5, .ships = random.pick(fleets)};
  const Cells layout = random_fleet(seed, options).cells;
  Clues clues = empty_sea(options);
  const auto sparseness = 2 + random.below(7);
  for (const int cell : rectangle(clues.width, clues.height)) {
    if (random.below(sparseness) != 0 || clues.marks[cell] != Mark::unknown) continue;
    if (!layout.contains(cell)) {
      const int number = (with_neighbours(Cells::of(cell)) & layout).size();
      clues.marks[cell] = random.below(3) == 0 ? Mark::water : numbered_miss(number);
    } else if (const Cells ship = ship_at(layout, cell); random.below(6) == 0) {
      for (const int part : ship) clues.marks[part] = Mark::sunk;
    } else {
      const char marks[] = {'*', shape_of(ship, cell), cell == ship.first() ? '*' : 'x'};
      clues.marks[cell] = static_cast<Mark>(random.pick(marks));
    }
  }
  for (int line = 0; line < 5 && seed % 2 == 0; ++line) {
    const auto tally = [&](auto line_of) {
      int total = 0;
      for (const int cell : layout) total += line_of(cell) == line;
      return total;
    };
    if (random.below(2) == 0) clues.row_tallies[line] = tally(row_of);
    if (random.below(2) == 0) clues.column_tallies[line] = tally(column_of);
  }
  if (seed % 4 == 3) {
    const int cell = rectangle(clues.width, clues.height).nth(static_cast<int>(random.below(25)));
    clues.marks[cell] = static_cast<Mark>(random.pick(std::string("0123~x#*o<>^v+")));
  }
  return Puzzle(clues);
}

inline Cells marked(const Puzzle& puzzle, std::string_view marks) {
  Cells cells;
  for (const int cell : rectangle(puzzle.clues().width, puzzle.clues().height)) {
    const char mark = static_cast<char>(puzzle.clues().marks[cell]);
    if (marks.find(mark) != std::string_view::npos) cells.insert(cell);
  }
  return cells;
}

}  // namespace puzzle_samples
