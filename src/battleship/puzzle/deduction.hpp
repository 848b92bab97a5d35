#pragma once

// Applies the rules, one small deduction at a time.

#include <optional>
#include <vector>

#include "battleship/puzzle/rules.hpp"

namespace games::detail::battleship {

class Deducer {
 public:
  explicit Deducer(const Clues& clues) : clues_(clues), givens_(clues) {}

  const Clues& clues() const { return clues_; }
  const Givens& givens() const { return givens_; }

  /// Crosses off the ships that are whole; a finding if that shows a contradiction.
  std::optional<Finding> cross_off_ships(Board& board) const;

  /// What one rule finds about one subject, if anything. Call `cross_off_ships` first.
  std::optional<Finding> apply(const Board& board, const Reason& reason) const;

  /// Crosses off whole ships, and returns the finding of the easiest rule, up to `hardest`.
  std::optional<Finding> next(Board& board, Rule hardest) const;

  /// All that one rule finds, each on the board as it is. Call `cross_off_ships` first.
  std::vector<Finding> findings(const Board& board, Rule rule) const;

  /// Applies rules until none finds anything; false on a contradiction.
  bool run(Board& board, Rule hardest, Chain* chain = nullptr) const;

 private:
  Clues clues_;
  Givens givens_;
};

}  // namespace games::detail::battleship
