#pragma once

// Bit-parallel retrograde analysis. Each side to move has a bit matrix for each reflection: a row
// for each orbit of its own pieces, and a column for each orbit of the enemy's. A slide does not
// move the enemy, so it leads from one row to another in the same column. One OR of two words
// therefore tries a slide against 64 enemy placements. Where the target cell is occupied, the other
// row has no position and holds zero.
//
//                 stripe 0   stripe 1        A stripe is 64 columns, in four reflections. A tile is
//     rows 0-63  |  tile   |  tile   |       64 rows of a stripe, and is the unit of work. Its
//     64-127     |  tile   |  tile   |       results go to just one tile of the other side.

#include <array>
#include <atomic>
#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include <games/core/memory.hpp>

#include "search/conversions.hpp"
#include "search/placements.hpp"
#include "search/slides.hpp"

namespace games::detail {

template <class T>
class ZeroedArray {
 public:
  explicit ZeroedArray(std::size_t size) : block_(size * sizeof(T)), size_(size) {}

  T& operator[](std::size_t index) const { return block_.as<T>()[index]; }
  std::span<const std::byte> bytes() const { return {block_.as<std::byte>(), size_ * sizeof(T)}; }

 private:
  ZeroedBlock block_;
  std::size_t size_;
};

/// Endings in the order of `position_index`.
using EndingTable = ZeroedArray<PackedEnding>;

namespace ranked {

using Word = std::uint64_t;
using Words = std::array<Word, reflections>;

inline constexpr std::size_t tile_size = 64;

/// One row of one stripe.
struct RowBits {
  Words valid;  ///< The two sides' pieces do not overlap.
  Words can_slide;
  Words unresolved;
  Words can_convert;  ///< Has a conversion that is not yet known to lose.
};

/// For the same placements with the enemy to move, the bits `lost` and `not_won`: two words in one
/// SIMD register.
using SuccessorBits [[gnu::vector_size(2 * sizeof(Word))]] = Word;
inline constexpr int lost = 0;
inline constexpr int not_won = 1;

using Successors = std::array<SuccessorBits, reflections>;

struct NewlyResolved {
  Words won;
  Words lost;
};

/// A position whose best conversion wins or loses.
struct DecisiveConversion {
  std::uint8_t distance;
  std::uint8_t row;
  std::uint8_t column;
  std::uint8_t reflection : 2;
  bool wins : 1;
};

/// The table for one side to move, and its working memory.
struct Side {
  Side(const Placements& own, const Placements& enemy, const Stop& stop)
      : movers(own), opponents(enemy), slides(own, stop) {}

  const Placements& movers;
  const Placements& opponents;
  Slides slides;
  std::size_t rows = movers.orbits();
  std::size_t stripes = (opponents.orbits() + tile_size - 1) / tile_size;
  // These four are indexed by stripe, then row.
  ZeroedArray<RowBits> row_bits{stripes * rows};
  ZeroedArray<Successors> successors{stripes * rows};
  ZeroedArray<NewlyResolved> newly_resolved{stripes * rows};
  std::vector<std::atomic<bool>> dirty =
      std::vector<std::atomic<bool>>(stripes * rows);  ///< A successor has been resolved.
  EndingTable endings{rows * opponents.slots()};
  Side* other = this;
};

struct Tile {
  Side* side;
  std::size_t stripe;
  std::size_t first_row;
  std::size_t rows;
  std::vector<DecisiveConversion> conversions{};  ///< Sorted by distance.
  std::size_t conversions_applied = 0;
  Word newly_resolved_rows = 0;

  std::size_t first_index() const { return stripe * side->rows + first_row; }
};

/// Finds the tile's valid positions and their conversions.
void initialize(Tile& tile, const ConversionFinder& find_conversions);

/// Prepares a tile for a pass. Positions that an earlier pass left unresolved are draws, and are
/// skipped.
void start_pass(Tile& tile);

/// Finds the positions that this round resolves, using the conversions up to distance `horizon`.
void resolve(Tile& tile, int horizon);

/// Adds `counts` to the entries just resolved, and marks their predecessors as dirty.
void propagate(Tile& tile, int counts);

}  // namespace ranked

}  // namespace games::detail
