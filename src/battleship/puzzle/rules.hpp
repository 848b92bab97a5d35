#pragma once

// The rules by which a person solves a puzzle, and the record of their use.

#include <optional>
#include <span>
#include <vector>

#include <games/engines/battleship/puzzle.hpp>

#include "battleship/puzzle/board.hpp"

namespace games::detail::battleship {

/// Easiest first. The words before a colon say what the rule's `Reason::subject` is.
enum class Rule {
  touching,         ///< Two ships meet at a corner: a contradiction.
  unwanted_ship,    ///< A whole ship is not in the fleet, or defies its marks: a contradiction.
  shape,            ///< A cell: what its mark says of its neighbours.
  corners,          ///< A piece's cell: its corners are water.
  sum,              ///< A sum: it is met, or needs all its open cells.
  full_length,      ///< A piece's cell: no ship left is longer.
  middle,           ///< A cell: the middle of a ship with one direction left.
  afloat,           ///< A piece's cell: all of it is hit, and it has one way to go on.
  fleet_found,      ///< Every ship is found, so the rest is water.
  piece,            ///< A piece's cell: what all ships that could cover it have in common.
  few_places,       ///< A length: what the few places for such ships have in common.
  no_fit,           ///< No ship left could cover a cell.
  arrangement,      ///< A sum: what all ways of meeting it have in common.
  overlap,          ///< Two sums that share cells.
  demand,           ///< The numbers use up all ship cells that are left.
  piece_and_clues,  ///< A piece's cell: `piece`, without the ships that would break a sum.
  room,             ///< A length: where such ships fit together without breaking a sum.
  line,             ///< A tally's sum: what all ways to fill its line with ships have in common.
  several_lines,  ///< A bit for each of a few lines: they need all that the lines across can give.
  split,          ///< A cell: one of its two values is refuted.
  search,         ///< A cell: there is no argument, but all layouts agree on it.
};

inline constexpr Rule hardest_easy_rule = Rule::fleet_found;
inline constexpr Rule hardest_medium_rule = Rule::demand;
inline constexpr Rule hardest_direct_rule = Rule::several_lines;

constexpr Rule harder(Rule rule) { return static_cast<Rule>(static_cast<int>(rule) + 1); }

constexpr Difficulty difficulty_of(Rule rule) {
  if (rule <= hardest_easy_rule) return Difficulty::easy;
  return rule <= hardest_medium_rule ? Difficulty::medium : Difficulty::hard;
}

struct Reason {
  Rule rule;
  int subject = 0;
  int other = 0;  ///< The second sum of an overlap, or the direction of several lines.
};

/// What a rule concludes; nothing for a contradiction.
using Conclusion = std::optional<Settled>;

/// Keeps in `common` only what `way` settles too. It starts as nothing, since no way is known yet.
inline void narrow_to(Conclusion& common, const Settled& way) {
  common = common ? Settled{common->ships & way.ships, common->water & way.water} : way;
}

struct Finding {
  Reason reason;
  Settled settled{};  ///< Open cells only.
  bool contradiction = false;
  int listed = 0;  ///< How many alternatives and clues a hard rule asks a person to check.
};

/// Nothing if the conclusion settles no open cell.
inline std::optional<Finding> finding_of(const Board& board, const Reason& reason,
                                         const Conclusion& conclusion, int listed = 0) {
  if (!conclusion) return Finding{reason, {}, true, listed};
  if (!conclusion->cells().intersects(board.open)) return std::nullopt;
  // If a rule makes a cell both ship and water, no layout fits, and either choice will show that.
  const Cells ships = conclusion->ships & board.open;
  return Finding{reason, {ships, (conclusion->water & board.open) - ships}, false, listed};
}

struct Deduction;
using Chain = std::vector<Deduction>;

/// One of a rule's alternatives, and the chain from it to a contradiction.
struct RefutedCase {
  Settled option;
  Chain chain;
};

/// A finding, with the board on which it was made. It is a case split if it has `cases`.
struct Deduction {
  Board board;
  Finding finding;
  std::vector<RefutedCase> cases{};
  Cells unused{};  ///< Cells that the rule could settle, but that the proof leaves open.

  Rule rule() const { return finding.reason.rule; }
};

using Deductions = std::span<const Deduction>;

}  // namespace games::detail::battleship
