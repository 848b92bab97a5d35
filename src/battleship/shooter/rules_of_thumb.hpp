#pragma once

// How people shoot. Each rule gives a rough chance of a hit for every cell, in microseconds.

#include <array>

#include "battleship/layouts/partial.hpp"

namespace games::detail::battleship {

using RoughChances = std::array<double, Cells::capacity>;

/// Shoots next to a hit, but forgets that ships are straight and never touch, and reads no number.
RoughChances beginners_chances(const Clues& clues);

/// Keeps away from known ships and from zeros, but makes nothing of other numbers.
RoughChances careful_chances(const Clues& clues);

/// Draws the plain conclusions, and otherwise shoots by a hit or a number, but weighs no odds.
RoughChances deduced_chances(const Clues& clues, const Partial& partial);

/// Counts each ship's places on its own, and scales the result to fit each number.
RoughChances counted_chances(const Partial& partial);

}  // namespace games::detail::battleship
