#pragma once

// What the `Adapter` of _game_adapter.py says of a position, as the library's own types.

#include <vector>

#include <games/display/board.hpp>

#include "../gil.hpp"

namespace games::python {

std::vector<Stack> to_stacks(const py::object& owners_by_cell);
std::vector<NamedCount> to_counts(const py::object& values_by_name);
display::Board to_board(const py::object& grid);

}  // namespace games::python
