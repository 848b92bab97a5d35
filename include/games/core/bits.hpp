#pragma once

#include <array>
#include <bit>
#include <compare>
#include <cstdint>

#include <games/core/random.hpp>

namespace games {

namespace detail {

/// Two bitboards in one SIMD vector.
using TwoWords [[gnu::vector_size(16)]] = std::uint64_t;

constexpr std::uint64_t bit(int index) { return std::uint64_t{1} << index; }

/// Removes the lowest set bit and returns its index.
constexpr int pop_lowest(std::uint64_t& word) {
  const int index = std::countr_zero(word);
  word &= word - 1;
  return index;
}

/// The index of set bit number `rank`, counted from 0. There must be one.
constexpr int select_bit(std::uint64_t word, int rank) {
  // Ranks below 8 are the most common, and take no branch that could be mispredicted.
  constexpr int unrolled = 8;
  std::array<std::uint64_t, unrolled> remainders{};
#pragma GCC unroll 8
  for (std::uint64_t& remainder : remainders) {
    remainder = word;
    word &= word - 1;
  }
  for (int left = rank; left > unrolled; --left) word &= word - 1;
  return __builtin_ctzll(rank < unrolled ? remainders[rank] : word);
}

}  // namespace detail

/// A bitboard: a set of cells numbered from 0 to 64 * Words - 1. Iterating gives the cells in
/// order.
template <int Words>
struct Bits {
  static constexpr int capacity = 64 * Words;

  std::array<std::uint64_t, Words> words{};

  /// Returns the set that holds only this cell.
  static constexpr Bits of(int cell) {
    Bits bits;
    bits.insert(cell);
    return bits;
  }

  constexpr bool contains(int cell) const { return (words[word_of(cell)] >> (cell & 63)) & 1; }
  constexpr void insert(int cell) { words[word_of(cell)] |= detail::bit(cell & 63); }
  constexpr void erase(int cell) { words[word_of(cell)] &= ~detail::bit(cell & 63); }

  constexpr bool empty() const { return *this == Bits{}; }
  constexpr bool intersects(const Bits& other) const { return !(*this & other).empty(); }

  constexpr int size() const {
    int total = 0;
    // Below -O3, GCC keeps the words in memory unless it is asked to unroll the loops over them.
#pragma GCC unroll 4
    for (const auto word : words) total += std::popcount(word);
    return total;
  }

  /// The lowest cell, or `capacity` in an empty set.
  constexpr int first() const {
#pragma GCC unroll 4
    for (int i = 0; i < Words; ++i) {
      if (words[i] != 0) return 64 * i + std::countr_zero(words[i]);
    }
    return capacity;
  }

  /// Returns the cell at index `rank`, counted from 0 in increasing order.
  constexpr int nth(int rank) const {
    int i = 0;
    for (; i + 1 < Words && rank >= std::popcount(words[i]); ++i) rank -= std::popcount(words[i]);
    return 64 * i + detail::select_bit(words[i], rank);
  }

  constexpr std::uint64_t hash() const {
    std::uint64_t hash = 0;
#pragma GCC unroll 4
    for (const auto word : words) hash = hash_of(hash ^ word);
    return hash;
  }

  constexpr Bits& operator&=(const Bits& other) {
#pragma GCC unroll 4
    for (int i = 0; i < Words; ++i) words[i] &= other.words[i];
    return *this;
  }
  constexpr Bits& operator|=(const Bits& other) {
#pragma GCC unroll 4
    for (int i = 0; i < Words; ++i) words[i] |= other.words[i];
    return *this;
  }
  constexpr Bits& operator-=(const Bits& other) {
#pragma GCC unroll 4
    for (int i = 0; i < Words; ++i) words[i] &= ~other.words[i];
    return *this;
  }
  friend constexpr Bits operator&(Bits a, const Bits& b) { return a &= b; }
  friend constexpr Bits operator|(Bits a, const Bits& b) { return a |= b; }
  friend constexpr Bits operator-(Bits a, const Bits& b) { return a -= b; }

  /// Shifts every cell up. It requires `0 < by < 64`.
  constexpr Bits operator<<(int by) const {
    Bits result;
#pragma GCC unroll 4
    for (int i = 0; i < Words; ++i) {
      result.words[i] = (words[i] << by) | (i > 0 ? words[i - 1] >> (64 - by) : 0);
    }
    return result;
  }
  /// Shifts every cell down. It requires `0 < by < 64`.
  constexpr Bits operator>>(int by) const {
    Bits result;
#pragma GCC unroll 4
    for (int i = 0; i < Words; ++i) {
      result.words[i] = (words[i] >> by) | (i + 1 < Words ? words[i + 1] << (64 - by) : 0);
    }
    return result;
  }

  constexpr bool operator==(const Bits& other) const {
    std::uint64_t difference = 0;
#pragma GCC unroll 4
    for (int i = 0; i < Words; ++i) difference |= words[i] ^ other.words[i];
    return difference == 0;
  }
  constexpr bool operator<(const Bits& other) const { return words < other.words; }

  struct End {};  ///< The sentinel that ends an iteration.
  struct Iterator;
  constexpr Iterator begin() const { return {*this}; }
  constexpr End end() const { return {}; }

 private:
  static constexpr int word_of(int cell) { return Words == 1 ? 0 : cell >> 6; }
};

/// Visits the cells in increasing order.
template <int Words>
struct Bits<Words>::Iterator {
  Bits left;  ///< The cells that have not been visited yet.

  constexpr int operator*() const { return left.first(); }
  constexpr bool operator==(End) const { return left.empty(); }
  constexpr Iterator& operator++() {
    int i = 0;
    while (i + 1 < Words && left.words[i] == 0) ++i;
    left.words[i] &= left.words[i] - 1;
    return *this;
  }
};

}  // namespace games
