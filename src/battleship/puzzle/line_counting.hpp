#pragma once

// Counting over several parallel lines. Each line across them can give them no more ship cells than
// its tally still needs, nor than it has open there. This is the cut condition of a flow from rows
// to columns.

#include <array>
#include <vector>

#include "battleship/puzzle/rules.hpp"

namespace games::detail::battleship {

/// The tallies of a set of lines, which has a bit for each row, or for each column.
std::vector<Sum> tallies_of(const Givens& givens, Direction direction, unsigned lines);

class LineCounts {
 public:
  LineCounts(const Givens& givens, const Board& board, Direction direction);

  /// The ship cells that these lines, which all have tallies, still need.
  int needed(unsigned lines) const;

  /// The most that the lines across can give them.
  int supply(unsigned lines) const;

  /// The sets of two or three lines that need their whole supply, or more.
  std::vector<unsigned> tight_sets() const;

  Conclusion conclude(unsigned lines) const;

 private:
  static constexpr int no_tally = max_side + 1;

  Direction direction_;
  std::array<int, max_side> needed_{};
  std::array<int, max_side> needed_across_{};
  std::array<unsigned, max_side> open_across_{};  // For each line across, where it is open.
  int lines_across_ = 0;
};

}  // namespace games::detail::battleship
