#pragma once

// Where the parts of a board go in a picture.

#include <games/display/board.hpp>

namespace games::display {

/// The same board seen from the far side. Pieces and text stay upright.
Board turned(Board board);

/// Joins the panels, their headings and the counters into one panel, in which each counter is a
/// cell. The panels stand side by side, or one above the other if they are `stacked`.
Panel laid_out(const Board& board, bool stacked);

}  // namespace games::display
