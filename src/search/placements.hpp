#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <vector>

#include <games/core/bits.hpp>
#include <games/core/stop.hpp>

namespace games::detail {

/// A board on which pieces slide from cell to cell, and that is symmetric left to right and top to
/// bottom. Cell `stride * rank + file` is one bit of a bitboard.
struct SlidingBoard {
  int files;
  int ranks;
  int stride;
  std::array<std::uint64_t, 64> neighbours;  ///< Empty where there is no cell.
};

/// Bit 0 of a reflection mirrors the files, and bit 1 the ranks, so two combine by exclusive or.
inline constexpr int reflections = 4;

/// Indexes the placements of identical pieces by combinatorial ranking, reduced by symmetry.
/// Placements that are reflections of each other form an orbit, whose representative is its least
/// member. Slot `4 * orbit + reflection` is that reflection of the representative, so a symmetric
/// placement fills more than one slot.
class Placements {
 public:
  static constexpr int max_pieces = 6;

  Placements(const SlidingBoard& board, int pieces, const Stop& stop);

  const SlidingBoard& board() const { return board_; }
  std::size_t orbits() const { return sets_.size() / reflections; }
  std::size_t slots() const { return sets_.size(); }
  std::uint64_t at(std::size_t slot) const { return sets_[slot]; }
  std::uint64_t representative(std::size_t orbit) const { return sets_[reflections * orbit]; }

  /// How many different placements the orbit holds: 1, 2 or 4.
  int orbit_size(std::size_t orbit) const;

  /// The set must have the right number of pieces, all on the board.
  std::uint32_t slot_of(std::uint64_t set) const { return slot_by_rank_[rank_of(set)]; }

 private:
  /// The set's rank in the combinatorial number system (colexicographic order).
  std::uint32_t rank_of(std::uint64_t set) const {
    std::uint32_t rank = 0;
    for (int piece = 0; piece < pieces_; ++piece) rank += binomials_[piece][pop_lowest(set)];
    return rank;
  }

  SlidingBoard board_;
  int pieces_;
  /// At [k][cell], the ways to put k + 1 pieces on the cells below that one.
  std::array<std::array<std::uint32_t, 64>, max_pieces> binomials_{};
  std::vector<std::uint32_t> slot_by_rank_;
  std::vector<std::uint64_t> sets_;
};

/// A position's index in a table with a row for each orbit of the mover's pieces. The position is
/// reflected so that these are the orbit's representative; the enemy's slot is then the column.
inline std::size_t position_index(const Placements& movers, std::uint64_t own,
                                  const Placements& opponents, std::uint64_t enemy) {
  const std::uint32_t slot = movers.slot_of(own);
  return slot / reflections * opponents.slots() + (opponents.slot_of(enemy) ^ slot % reflections);
}

}  // namespace games::detail
