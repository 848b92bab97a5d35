#pragma once

// Breakthrough as a network sees it: a plane for each side's pawns. Black's board is turned over,
// so that the network learns one game in which it always plays upwards.

#include <bit>
#include <cstdint>
#include <span>
#include <vector>

#include <games/learning/encoding.hpp>

#include "breakthrough.hpp"

template <>
class games::Encoding<Breakthrough> {
 public:
  using Move = Breakthrough::Move;

  explicit Encoding(const Breakthrough&) {}

  Shapes shapes() const { return {.planes = 2, .rows = 8, .columns = 8, .actions = 64 * 64}; }

  int action_of(Move move) const { return 64 * move.from + move.to; }
  Move move_of(int action) const {
    return {static_cast<std::uint8_t>(action / 64), static_cast<std::uint8_t>(action % 64)};
  }

  void observe(const Breakthrough::State& state, Player player,
               std::span<std::int8_t> planes) const {
    const int flip = player == 0 ? 0 : 56;
    for (const int plane : {0, 1}) {
      for (std::uint64_t left = state.pawns[player ^ plane]; left != 0; left &= left - 1) {
        planes[64 * plane + (std::countr_zero(left) ^ flip)] = 1;
      }
    }
  }

  // The identity, and the mirror image, which flips the three bits of each square's file.
  std::vector<Symmetry> symmetries() const {
    std::vector<Symmetry> both(2);
    for (const int mirror : {0, 1}) {
      for (int i = 0; i < 2 * 64; ++i) both[mirror].observation.push_back(i ^ 7 * mirror);
      for (int i = 0; i < 64 * 64; ++i) both[mirror].actions.push_back(i ^ (64 * 7 + 7) * mirror);
    }
    return both;
  }
};
