#pragma once

// Cell 8 * rank + file; a1 would be 0. A stack is one byte: a leading 1, then a bit a piece from
// the bottom up, 0 for red and 1 for green.
//
//     1      empty
//     10     red
//     1001   green on two reds
//
// So the owner is the lowest bit, and lifting k pieces is a shift by k.

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>

#include <games/core/bits.hpp>

namespace games::detail::focus {

inline constexpr int side = 8;
inline constexpr int max_height = 5;
inline constexpr int pieces_each = 18;
inline constexpr std::uint64_t cells = 0x3C7EFFFFFFFF7E3C;

inline constexpr unsigned empty_stack = 1;

/// A look-up table, since x86-64-v2 has no LZCNT, and BSR is slow on some processors.
inline constexpr auto heights = [] {
  std::array<std::uint8_t, 256> table{};
  for (unsigned stack = 1; stack < table.size(); ++stack) table[stack] = std::bit_width(stack) - 1;
  return table;
}();

constexpr int height_of(std::uint8_t stack) { return heights[stack]; }
constexpr int owner_of(unsigned stack) { return static_cast<int>(stack & 1); }
constexpr unsigned low_bits(int count) { return (1U << count) - 1; }

/// Where a stack can go: the targets in order of distance, and how many a stack of each height has.
struct Reach {
  std::array<std::uint8_t, 14> targets{};
  std::array<std::uint8_t, max_height + 1> count{};
  std::array<std::uint64_t, max_height + 1> within{};
};

inline constexpr std::array<Reach, 64> reach = [] {
  constexpr int directions[4][2] = {{0, 1}, {1, 0}, {0, -1}, {-1, 0}};
  std::array<Reach, 64> table{};
  for (std::uint64_t left = cells; left != 0;) {
    const int from = pop_lowest(left);
    Reach& entry = table[from];
    for (int distance = 1; distance <= max_height; ++distance) {
      entry.count[distance] = entry.count[distance - 1];
      entry.within[distance] = entry.within[distance - 1];
      for (const auto& [across, up] : directions) {
        const int file = from % side + across * distance;
        const int rank = from / side + up * distance;
        if (std::min(file, rank) < 0 || std::max(file, rank) >= side) continue;
        if ((cells & bit(side * rank + file)) == 0) continue;
        entry.targets[entry.count[distance]++] = static_cast<std::uint8_t>(side * rank + file);
        entry.within[distance] |= bit(side * rank + file);
      }
    }
  }
  return table;
}();

/// The cells whose stacks are this high or higher.
constexpr std::uint64_t at_least(const std::array<std::uint8_t, 64>& stacks, int height) {
  constexpr std::uint64_t ones = 0x0101010101010101;
  constexpr std::uint64_t gather = 0x0002040810204081;
  static_assert(std::endian::native == std::endian::little);
  std::uint64_t found = 0;
  const auto by_rank = std::bit_cast<std::array<std::uint64_t, side>>(stacks);
#pragma GCC unroll 8
  for (int rank = 0; rank < side; ++rank) {
    // SWAR: a high stack carries into the top bit of its byte, and the product gathers those bits.
    const std::uint64_t tops = (by_rank[rank] + (128 - bit(height)) * ones) & 128 * ones;
    found |= tops * gather >> 56 << side * rank;
  }
  return found;
}

/// Between two cells of one rank or file.
constexpr int distance(int from, int to) {
  const int gap = from > to ? from - to : to - from;
  return gap < side ? gap : gap / side;
}

}  // namespace games::detail::focus
