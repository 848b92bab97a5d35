#pragma once

// Moving bits about without a branch, where a loop over the set ones would be mispredicted.

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>
#include <cstring>

namespace games::detail {

inline constexpr auto bits_as_bytes = [] {
  std::array<std::array<std::uint8_t, 8>, 256> table{};
  for (int byte = 0; byte < 256; ++byte) {
    for (int i = 0; i < 8; ++i) table[byte][i] = byte >> i & 1;
  }
  return table;
}();

/// Writes the lowest `Count` bits as a byte each.
template <int Count, class Byte>
[[gnu::always_inline]] inline void spread_bits(std::uint64_t bits, Byte* bytes) {
  std::memcpy(bytes, bits_as_bytes[bits & 255].data(), std::min(Count, 8));
  if constexpr (Count > 8) spread_bits<Count - 8>(bits >> 8, bytes + 8);
}

/// Where the bits of `mask` stand, that move down by `1 << stage` on their way to the bottom.
constexpr std::uint64_t moving_at(int stage, std::uint64_t mask) {
  std::uint64_t moving = 0;
  for (int rank = 0; mask != 0; ++rank, mask &= mask - 1) {
    const int place = std::countr_zero(mask);
    const int gap = place - rank;
    moving |= static_cast<std::uint64_t>(gap >> stage & 1) << (place - gap % (1 << stage));
  }
  return moving;
}

/// Closes the gaps between the bits of `Mask`, as x86's PEXT does. No other bit may be set.
template <std::uint64_t Mask, int Stage = 0>
[[gnu::always_inline]] constexpr std::uint64_t pack_bits(std::uint64_t bits) {
  if constexpr (Stage == 6) {
    return bits;
  } else {
    constexpr std::uint64_t moving = moving_at(Stage, Mask);
    const std::uint64_t moved = bits & moving;
    return pack_bits<Mask, Stage + 1>((bits ^ moved) | moved >> (1 << Stage));
  }
}

}  // namespace games::detail
