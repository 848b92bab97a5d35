#pragma once

// Rows of a sea as SIMD vectors, with a byte for each cell.

#include <array>
#include <bit>
#include <cstdint>
#include <cstring>

#include <games/learning/packing.hpp>

#include "battleship/cell_vectors.hpp"

namespace games::detail::battleship {

using ByteRow [[gnu::vector_size(max_side)]] = std::uint8_t;

static_assert(std::endian::native == std::endian::little);

/// A bit for each column.
inline std::uint16_t row_bits(const Cells& cells, int row) {
  std::uint16_t bits = 0;
  std::memcpy(&bits, reinterpret_cast<const char*>(cells.words.data()) + sizeof bits * row,
              sizeof bits);
  return bits;
}

/// 1 for each cell of the row that is in the set, and 0 for the others.
inline ByteRow byte_row(const Cells& cells, int row) {
  const auto half = [&](int index) {
    const auto* bytes = reinterpret_cast<const std::uint8_t*>(cells.words.data());
    return std::bit_cast<std::uint64_t>(bits_as_bytes[bytes[2 * row + index]]);
  };
  return ByteRow(TwoWords{half(0), half(1)});
}

inline ByteRow load_row(const void* bytes) {
  ByteRow row;
  std::memcpy(&row, bytes, sizeof row);
  return row;
}

inline void store_row(void* bytes, ByteRow row) { std::memcpy(bytes, &row, sizeof row); }

template <class Byte>
ByteRow filled_row(Byte value) {
  return ByteRow{} + static_cast<std::uint8_t>(value);
}

/// For ten cells in a row, a byte for each of the inner eight: how many of it and its two
/// neighbours are set, and 16 more if it is set itself.
inline constexpr auto sums_of_three = [] {
  std::array<std::uint64_t, 1024> table{};
  for (unsigned bits = 0; bits < table.size(); ++bits) {
    for (int i = 0; i < 8; ++i) {
      const std::uint64_t sum = std::popcount(bits >> i & 7) + 16 * (bits >> (i + 1) & 1);
      table[bits] |= sum << 8 * i;
    }
  }
  return table;
}();

/// Calls `visit(row, is_ship, counts)` for the first `rows` rows. The counts are of the ship
/// cells in the 3 x 3 square round each cell.
template <class Visit>
[[gnu::always_inline]] inline void for_each_count_row(const Cells& ships, int rows, Visit visit) {
  const auto sums_of = [&](int row) {
    const unsigned bits = row_bits(ships, row);
    return ByteRow(TwoWords{sums_of_three[bits << 1 & 1023], sums_of_three[bits >> 7]});
  };
  ByteRow above{};
  ByteRow here = sums_of(0);
  for (int row = 0; row < rows; ++row) {
    const ByteRow below = row + 1 < max_side ? sums_of(row + 1) : ByteRow{};
    visit(row, (here & 16) == 16, (above + here + below) & 15);
    above = here;
    here = below;
  }
}

}  // namespace games::detail::battleship
