#pragma once

// The rules by which a person solves a puzzle, one small deduction at a time.

#include <optional>
#include <utility>
#include <vector>

#include "battleship/puzzle/board.hpp"

namespace games::detail::battleship {

/// Easiest first. The words before a colon say what the rule's `Reason::subject` is.
enum class Rule {
  touching,       ///< Two ships meet at a corner: a contradiction.
  unwanted_ship,  ///< A whole ship is not in the fleet, or defies its marks: a contradiction.
  shape,          ///< A cell: what its mark says of its neighbours.
  corners,        ///< A piece's cell: its corners are water.
  sum,            ///< A sum: it is met, or needs all its open cells.
  full_length,    ///< A piece's cell: no ship left is longer.
  middle,         ///< A cell: the middle of a ship with one direction left.
  afloat,         ///< A piece's cell: all of it is hit, and it has one way to go on.
  fleet_found,    ///< Every ship is found, so the rest is water.
  piece,          ///< A piece's cell: what all ships that could cover it have in common.
  few_places,     ///< A length: what the few places for such ships have in common.
  no_fit,         ///< No ship left could cover a cell.
  arrangement,    ///< A sum: what all ways of meeting it have in common.
  overlap,        ///< Two sums that share cells.
  demand,         ///< The numbers use up all ship cells that are left.
  split,          ///< A cell: the rules above refute the opposite. Only explanations try this.
};

inline constexpr Rule hardest_easy_rule = Rule::fleet_found;
inline constexpr Rule hardest_medium_rule = Rule::demand;

struct Reason {
  Rule rule;
  int subject = 0;
  int other = 0;  ///< The second sum of an overlap.
};

struct Finding {
  Reason reason;
  Settled settled{};  ///< Open cells only.
  bool contradiction = false;
};

/// Findings in order, each with the board on which it was made.
using Chain = std::vector<std::pair<Board, Finding>>;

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

  /// Applies rules until none finds anything, or `most_steps` have; false on a contradiction.
  bool run(Board& board, Rule hardest, Chain* chain = nullptr,
           int most_steps = Cells::capacity) const;

  /// The ships left that could cover a piece.
  std::vector<Cells> ships_over(const Board& board, const Cells& piece) const;

  /// The places left for ships of one length.
  std::vector<Cells> ships_of_length(const Board& board, int length) const;

 private:
  std::optional<Finding> first_of(const Board& board, Rule rule) const;

  Clues clues_;
  Givens givens_;
};

}  // namespace games::detail::battleship
