#include "board.hpp"

#include <set>

#include <pybind11/stl.h>

#include <games/core/text.hpp>
#include <games/display/grid.hpp>

namespace games::python {

std::vector<Stack> to_stacks(const py::object& owners_by_cell) {
  std::vector<Stack> stacks;
  for (const auto& [cell, owners] : owners_by_cell.cast<py::dict>()) {
    stacks.push_back({cell.cast<std::string>(), owners.cast<std::vector<Player>>()});
  }
  return stacks;
}

std::vector<NamedCount> to_counts(const py::object& values_by_name) {
  std::vector<NamedCount> counts;
  for (const auto& [name, values] : values_by_name.cast<py::dict>()) {
    counts.push_back({name.cast<std::string>(), values.cast<std::vector<std::int64_t>>()});
  }
  return counts;
}

display::Board to_board(const py::object& grid) {
  const auto surface = detail::choose_name("surface", grid.attr("surface").cast<std::string>(),
                                           {"chequered", "points", "paper", "upright"});
  const auto holes = grid.attr("holes").cast<std::set<std::string>>();
  display::Board board = display::grid({.files = grid.attr("files").cast<int>(),
                                        .ranks = grid.attr("ranks").cast<int>(),
                                        .surface = static_cast<display::Surface>(surface),
                                        .has_cell = [&](int file, int rank) {
                                          return !holes.contains(display::cell_name(file, rank));
                                        }});
  const std::vector<Stack> stacks = to_stacks(grid.attr("pieces"));
  board.put(stacks);
  for (const Stack& stack : stacks) {
    if (stack.owners.size() > 1) board.pieces.kind = display::PieceStyle::Kind::stack;
  }
  for (const auto& [cell, symbol] : grid.attr("symbols").cast<py::dict>()) {
    board.at(cell.cast<std::string>()).symbol = symbol.cast<std::string>();
  }
  if (const auto length = grid.attr("line").cast<std::optional<int>>()) board.mark_line(*length);
  board.notes = grid.attr("notes").cast<std::vector<std::string>>();
  return board;
}

}  // namespace games::python
