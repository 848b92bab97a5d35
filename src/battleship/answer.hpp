#pragma once

// The answer to a shot, and the marks that it leaves.

#include <string>

#include "battleship/constraints.hpp"

namespace games::detail::battleship {

using MarkGrid = decltype(Clues::marks);

/// Marks each of the `shots` with the answer of `ships`: a miss, a hit, or sunk if the shots cover
/// its whole ship. `numbers` says whether a miss counts the ship cells around it.
void mark_shots(MarkGrid& marks, const Cells& ships, const Cells& shots, bool numbers);

/// Marks one more shot. Returns whether it missed.
inline bool answer_shot(Clues& clues, const Cells& ships, int cell) {
  mark_shots(clues.marks, ships, marked(clues, Mark::hit) | Cells::of(cell), clues.numbers);
  return !ships.contains(cell);
}

inline bool is_sunk(const Clues& clues, const Cells& ships) {
  return marked(clues, Mark::sunk) == ships;
}

/// The answer that left this mark: `hit`, `sunk`, `miss 3` or `miss`.
std::string answer_text(Mark mark);

}  // namespace games::detail::battleship
