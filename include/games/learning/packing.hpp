#pragma once

// Branch-free conversions of bitboards. A loop over the set bits would be mispredicted.

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>
#include <cstring>
#include <type_traits>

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

/// The bits that `pack_bits` shifts down by `1 << stage` at that stage.
constexpr std::uint64_t compress_mask(int stage, std::uint64_t mask) {
  std::uint64_t moving = 0;
  for (int rank = 0; mask != 0; ++rank, mask &= mask - 1) {
    const int index = std::countr_zero(mask);
    const int gap = index - rank;
    moving |= static_cast<std::uint64_t>(gap >> stage & 1) << (index - gap % (1 << stage));
  }
  return moving;
}

/// Parallel bit extract (x86's PEXT) for a constant mask, in six shifts. No bit outside `Mask` may
/// be set. `Word` may also be a SIMD vector of 64-bit words.
template <std::uint64_t Mask, class Word = std::uint64_t, int Stage = 0>
[[gnu::always_inline]] constexpr Word pack_bits(std::type_identity_t<Word> bits) {
  if constexpr (Stage == 6) {
    return bits;
  } else {
    constexpr std::uint64_t moving = compress_mask(Stage, Mask);
    const Word moved = bits & moving;
    return pack_bits<Mask, Word, Stage + 1>((bits ^ moved) | moved >> (1 << Stage));
  }
}

}  // namespace games::detail
