#pragma once

// Each side to move has a matrix of bits for each reflection: a row for each orbit of its own
// pieces, and a column for each orbit of the enemy's. A slide leaves the enemy be, so it leads from
// one row to another, in the same column. One OR of two words therefore tries a slide against 64
// enemy placements; where the target cell is taken, the other row has no position and holds zero.
//
//                 stripe 0   stripe 1        A patch is one row of one stripe: 64 columns, in four
//     rows 0-63  |  tile   |  tile   |       reflections. A tile is the unit of work. What it
//     64-127     |  tile   |  tile   |       settles matters to one tile of the other side alone.

#include <array>
#include <atomic>
#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include <games/core/memory.hpp>

#include "search/exits.hpp"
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

struct Patch {
  Words valid;    ///< The armies do not overlap.
  Words sliding;  ///< Slides are allowed.
  Words open;     ///< Not settled yet.
  Words held;     ///< Kept from being lost by an exit.
};

/// What is known of a patch's positions when it is the enemy's move: two words in one register.
using Reply [[gnu::vector_size(2 * sizeof(Word))]] = Word;
inline constexpr int lost = 0;
inline constexpr int not_won = 1;

using Replies = std::array<Reply, reflections>;

struct NewlySettled {
  Words won;
  Words lost;
};

/// A position whose best exit wins or loses.
struct DueExit {
  std::uint8_t distance;
  std::uint8_t row;
  std::uint8_t column;
  std::uint8_t reflection : 2;
  bool wins : 1;
};

struct Side {
  Side(const Placements& own, const Placements& enemy, const Stop& stop)
      : movers(own), waiters(enemy), slides(own, stop) {}

  const Placements& movers;
  const Placements& waiters;
  Slides slides;
  std::size_t rows = movers.orbits();
  std::size_t stripes = (waiters.orbits() + tile_size - 1) / tile_size;
  // These four are indexed by stripe, then row.
  ZeroedArray<Patch> patches{stripes * rows};
  ZeroedArray<Replies> replies{stripes * rows};
  ZeroedArray<NewlySettled> newly_settled{stripes * rows};
  std::vector<std::atomic<bool>> stale =
      std::vector<std::atomic<bool>>(stripes * rows);  ///< Has had a position settled.
  EndingTable endings{rows * waiters.slots()};
  Side* other = this;
};

struct Tile {
  Side* side;
  std::size_t stripe;
  std::size_t first_row;
  std::size_t rows;
  std::vector<DueExit> exits{};  ///< Nearest first.
  std::size_t exits_used = 0;
  Word newly_settled_rows = 0;

  std::size_t first_patch() const { return stripe * side->rows + first_row; }
};

/// Finds the tile's positions and their exits.
void survey(Tile& tile, const ExitFinder& find_exits);

/// Readies a tile for a pass. What an earlier pass left open is drawn, and needs no second look.
void reopen(Tile& tile);

/// Finds the positions that this round settles, given the exits up to `horizon`.
void settle(Tile& tile, int horizon);

/// Adds `counts` to the endings that were just settled, and tells the positions a slide before
/// them.
void publish(Tile& tile, int counts);

}  // namespace ranked

}  // namespace games::detail
