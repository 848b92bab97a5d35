#pragma once

// The few ways in which a piece, the ships of one length, a line or a cell can turn out. A hard
// rule takes what they have in common, and a case split refutes some of them first.

#include <optional>
#include <span>
#include <vector>

#include "battleship/puzzle/rules.hpp"
#include "battleship/puzzle/ship_places.hpp"

namespace games::detail::battleship {

struct Alternatives {
  std::vector<Settled> options{};  ///< Each with all its ship cells, the known ones too.
  int taken = 1;                   ///< How many of the options are true.
  std::vector<int> sums{};         ///< The sums that ruled out other options.

  int listed() const { return static_cast<int>(options.size() + sums.size()); }
};

/// For `piece_and_clues`, `room`, `line` and `split`. Nothing if there is no such subject on the
/// board, if a person would have too many ways to go through, or if more than `most_spare` options
/// are false.
std::optional<Alternatives> alternatives(const Givens& givens, const Board& board,
                                         const ShipPlaces& places, const Reason& reason,
                                         int most_spare = Cells::capacity);

/// What holds for each choice of `taken` options that neither touch nor break a sum together.
Conclusion common_to(const Givens& givens, const Board& board, std::span<const Settled> options,
                     int taken);

/// Whether two options of one subject are the same, even on boards that differ.
inline bool is_same_option(const Settled& first, const Settled& second) {
  return first.ships == second.ships;
}

}  // namespace games::detail::battleship
