#pragma once

// The heuristics of levels 1 to 4. Each gives a rough chance of a hit for every cell, in
// microseconds.

#include <array>

#include "battleship/layouts/partial_layout.hpp"

namespace games::detail::battleship {

using RoughChances = std::array<double, Cells::capacity>;

/// Hunt and target: prefers cells next to a hit. It ignores numbers, and that ships are straight
/// and never touch.
RoughChances hunt_target_chances(const Clues& clues);

/// Also avoids the cells that would touch a known ship or a zero. It ignores other numbers.
RoughChances no_touch_chances(const Clues& clues);

/// Uses the cells that propagation decides, and otherwise prefers those next to a hit or a number.
RoughChances propagated_chances(const Clues& clues, const PartialLayout& partial);

/// Probability density: counts each ship's placements as if the ships were independent, and scales
/// the result to fit each sum.
RoughChances density_chances(const PartialLayout& partial);

}  // namespace games::detail::battleship
