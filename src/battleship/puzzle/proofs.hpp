#pragma once

// Measures and shortens proofs by contradiction.

#include <optional>

#include <games/core/stop.hpp>

#include "battleship/puzzle/deduction.hpp"

namespace games::detail::battleship {

inline Board board_with(Board board, const Settled& settled) {
  board.settle(settled);
  return board;
}

inline constexpr int effort_of_a_case = 3;  ///< Besides that of its chain.

/// The work that a person has with it, where an easy rule takes 1.
int effort_of(const Deduction& deduction);
int effort_of(Deductions chain);

/// That of the hardest deduction.
Difficulty difficulty_of(Deductions chain);

/// The same deduction on another board, if it holds there and settles anything.
std::optional<Deduction> recheck(const Deducer& deducer, const Board& board,
                                 const Deduction& deduction);

void replace_from(Chain& chain, std::size_t first, Chain tail);

/// Drops the links that the chain's contradiction does not rest on.
Chain pruned(const Deducer& deducer, Chain chain);

/// Makes a split's cases quicker to read: each reaches its contradiction sooner where it can, and
/// settles only the cells that it needs.
void simplify_cases(const Deducer& deducer, Deduction& split, const Stop& stop);

}  // namespace games::detail::battleship
