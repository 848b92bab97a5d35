#pragma once

// The cost of every placement of one ship, as SIMD vectors. This is the inner loop of the local
// search.

#include <array>
#include <cstdint>

#include <games/core/random.hpp>

#include "battleship/geometry.hpp"

namespace games::detail::battleship {

struct Placement {
  int start = 0;
  Direction direction = horizontal;
};

/// What a ship pays for the lines and blocks that it takes. A block is a square of 2 x 2 cells,
/// numbered by its bottom right one. Two ships touch exactly if they meet the same block.
struct Prices {
  static constexpr int stride = max_side + 1;  ///< Between rows of blocks.

  // These have room to spare, so that a placement that leaves the grid can be priced too.
  using Line = std::array<std::int16_t, 2 * max_side>;
  using Grid = std::array<std::int16_t, (stride + 2) * max_side>;

  // Within these limits, the cost of the longest ship fits in 16 bits.
  static constexpr int most_along = 8000;
  static constexpr int most_across = 500;
  static constexpr int most_block = 400;

  std::array<Line, 2> along{};   ///< By the line's direction: for lying in it.
  std::array<Line, 2> across{};  ///< Likewise, for crossing it.
  Grid blocks{};
};

class PlacementCosts {
 public:
  /// `temperature` is the difference in cost that makes a placement half as likely to be chosen.
  PlacementCosts(const Placements& allowed, int length, int temperature, Random& random);

  /// Sets each cost to the sum of the ship's prices.
  void compute(const Prices& prices);

  void add(Placement placement, int cost);

  /// The allowed placement that is cheapest after noise is added. As in the Gumbel-max trick, that
  /// is close to a draw from the Boltzmann distribution.
  Placement choose(Random& random) const;

 private:
  static constexpr int count = 2 * Cells::capacity;
  using Table = std::array<std::int16_t, count>;

  static int index_of(Placement placement) {
    return placement.direction * Cells::capacity + placement.start;
  }

  void compute_horizontal(const Prices& prices);
  void compute_vertical(const Prices& prices);

  int length_;
  std::array<int, 2> rows_{};  // By direction: how many rows reach the last allowed start.
  Table costs_{};
  Table floors_{};  // The highest cost if the placement is not allowed, or else the lowest.
  std::array<std::int16_t, 3 * count> noise_{};  // Each choice reads it from a random offset.
};

}  // namespace games::detail::battleship
