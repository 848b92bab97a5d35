#pragma once

// What the library draws on the cells of any board. Each function takes the one panel of a board
// that is laid out, and raises `Error` for a name that is none of its cells.

#include <map>
#include <string>
#include <string_view>
#include <vector>

#include <games/display/clicks.hpp>

namespace games::display {

std::vector<Box> boxes_of(const Panel& panel, const std::vector<std::string>& cells);

std::vector<Shape> line_marks(const Panel& panel);

/// A dot on each empty cell that a line reaches.
std::vector<Shape> point_marks(const Panel& panel);

/// Each chance as a colour and a percentage.
std::vector<Shape> heat_marks(const Panel& panel, const std::map<std::string, double>& chances);

std::vector<Shape> last_move_marks(const Panel& panel, std::vector<std::string> cells);
std::vector<Shape> capture_marks(const Panel& panel, const std::vector<std::string>& cells);
std::vector<Shape> winning_line_marks(const Panel& panel, const std::vector<std::string>& cells);

/// Arrows of this width from each place to the next, or a ring round a single place.
std::vector<Shape> move_marks(const std::vector<Box>& places, std::string_view colour,
                              double width);

/// The selected cells, and the places that a click can go to.
std::vector<Shape> offer_marks(const Panel& panel, const Offer& offer);

}  // namespace games::display
