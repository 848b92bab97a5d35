#pragma once

#include <games/rules/battleship/clues.hpp>

#include "battleship/shooter/rules_of_thumb.hpp"

namespace games::detail::battleship {

/// Marks the answer that `ships` give to a shot. Returns whether it missed.
inline bool answer_shot(Clues& clues, const Cells& ships, int cell) {
  if (!ships.contains(cell)) {
    const int number = (ships & with_neighbours(Cells::of(cell))).size();
    clues.marks[cell] = clues.numbers ? numbered_miss(number) : Mark::water;
    return true;
  }
  clues.marks[cell] = Mark::hit;
  const Cells ship = ship_at(ships, cell);
  if ((ship - marked(clues, Mark::hit)).empty()) {
    for (const int part : ship) clues.marks[part] = Mark::sunk;
  }
  return false;
}

inline bool is_sunk(const Clues& clues, const Cells& ships) {
  return marked(clues, Mark::sunk) == ships;
}

}  // namespace games::detail::battleship
