#pragma once

// A set of cells as two SIMD vectors, for the loops that run at every step of a batch. With plain
// `Cells`, GCC passes shifts across words through memory, which takes twice as long.

#include <bit>
#include <cstdint>

#include <games/core/bits.hpp>
#include <games/rules/battleship/cells.hpp>

namespace games::detail::battleship {

struct CellVectors {
  TwoWords top{};
  TwoWords bottom{};

  static CellVectors of(const Cells& cells) {
    const auto& words = cells.words;
    return {TwoWords{words[0], words[1]}, TwoWords{words[2], words[3]}};
  }
  Cells cells() const { return {{top[0], top[1], bottom[0], bottom[1]}}; }

  bool empty() const {
    const TwoWords any = top | bottom;
    return (any[0] | any[1]) == 0;
  }
  int size() const {
    return std::popcount(top[0]) + std::popcount(top[1]) + std::popcount(bottom[0]) +
           std::popcount(bottom[1]);
  }

  friend CellVectors operator|(const CellVectors& a, const CellVectors& b) {
    return {a.top | b.top, a.bottom | b.bottom};
  }
  friend CellVectors operator&(const CellVectors& a, const CellVectors& b) {
    return {a.top & b.top, a.bottom & b.bottom};
  }
  friend CellVectors operator-(const CellVectors& a, const CellVectors& b) {
    return {a.top & ~b.top, a.bottom & ~b.bottom};
  }

  // Each cell moved one step. Cells that leave the grid are dropped.
  CellVectors left() const { return {TwoWords(Rows(top) >> 1), TwoWords(Rows(bottom) >> 1)}; }
  CellVectors right() const { return {TwoWords(Rows(top) << 1), TwoWords(Rows(bottom) << 1)}; }
  CellVectors up() const { return {rows_from<1>(top, bottom), rows_from<1>(bottom, TwoWords{})}; }
  CellVectors down() const { return {rows_from<7>(TwoWords{}, top), rows_from<7>(top, bottom)}; }

 private:
  using Rows [[gnu::vector_size(16)]] = std::uint16_t;

  /// Eight of the sixteen rows in `upper` and `lower`, starting at row `N`.
  template <int N>
  static TwoWords rows_from(TwoWords upper, TwoWords lower) {
    return TwoWords(__builtin_shufflevector(Rows(upper), Rows(lower), N, N + 1, N + 2, N + 3, N + 4,
                                            N + 5, N + 6, N + 7));
  }
};

}  // namespace games::detail::battleship
