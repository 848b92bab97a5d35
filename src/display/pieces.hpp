#pragma once

#include <optional>
#include <vector>

#include <games/display/board.hpp>

namespace games::display {

/// The shapes, which are centred on the origin, moved to (x, y).
std::vector<Shape> moved_to(std::vector<Shape> shapes, double x, double y);

inline bool is_empty(const Cell& cell) {
  return cell.owners.empty() && cell.symbol.empty() && cell.shapes.empty();
}

/// All that stands on a cell, in its place.
std::vector<Shape> contents_of(const Cell& cell, const PieceStyle& style);

/// The part of a cell that its contents cover; nothing if it is empty.
std::optional<Box> covered_part(const Cell& cell, const PieceStyle& style);

}  // namespace games::display
