#pragma once

// A puzzle with a person's marks on it, and with the tallies and numbers that those meet or break.

#include <string>
#include <vector>

#include <games/display/board.hpp>

#include "battleship/by_hand/progress.hpp"

namespace games::detail::battleship {

/// Each tally is a cell too, named as `row 3` or `column c`. The cells in `focus` are tinted.
display::Board marked_board(const Progress& progress, const Cells& focus);

/// Marks are `@` and `-`. A sum is `(3)` when it is met and `3!` when broken; `[ ]` is the focus.
std::string marked_diagram(const Progress& progress, const Cells& focus);

/// The lengths of the ships that are not whole yet.
std::vector<int> ships_left(const Progress& progress);

}  // namespace games::detail::battleship
