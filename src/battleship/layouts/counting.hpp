#pragma once

// Exact answers about the layouts that fit a set of clues. Each function raises `TooLarge` if it
// would need more than `memory` bytes, and `Stopped` if it is stopped.

#include <cstddef>
#include <vector>

#include <games/core/big_int.hpp>
#include <games/core/random.hpp>
#include <games/core/stop.hpp>
#include <games/rules/battleship/clues.hpp>
#include <games/rules/battleship/fleet.hpp>

namespace games::detail::battleship {

inline constexpr std::size_t default_counting_memory = std::size_t{1} << 30;

/// How many layouts fit, and how many of them cover each cell.
struct CellCounts {
  BigInt layouts = 0;
  std::vector<BigInt> covering = std::vector<BigInt>(Cells::capacity);  ///< By cell.

  /// The chance of a ship on the cell: exactly 0 or 1 only if certain. Some layout must fit.
  double chance(int cell) const;
};

BigInt count_layouts(const Clues& clues, const Stop& stop = {},
                     std::size_t memory = default_counting_memory);

CellCounts count_by_cell(const Clues& clues, const Stop& stop = {},
                         std::size_t memory = default_counting_memory);

/// Independent uniform samples; none if no layout fits.
std::vector<Fleet> sample_layouts(const Clues& clues, std::size_t count, Random& random,
                                  const Stop& stop = {},
                                  std::size_t memory = default_counting_memory);

}  // namespace games::detail::battleship
