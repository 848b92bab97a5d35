#pragma once

// Tools for encoding board games as input planes and action indices.

#include <algorithm>
#include <array>
#include <cstdint>
#include <span>

#include <games/core/bits.hpp>
#include <games/learning/encoding.hpp>
#include <games/learning/packing.hpp>

namespace games::detail {

inline void fill_plane(std::span<std::int8_t> planes, const Shapes& shapes, int plane, int value) {
  std::fill_n(planes.data() + plane * shapes.plane_size(), shapes.plane_size(),
              static_cast<std::int8_t>(value));
}

/// A two-way map between moves `{from, to}` and action indices, in the order of insertion.
template <class Move, int Cells>
class ActionTable {
 public:
  constexpr ActionTable() {
    for (auto& row : actions_) row.fill(no_action);
  }

  constexpr void add(int from, int to) {
    actions_[from][to] = static_cast<std::int16_t>(size_);
    moves_.at(size_++) = {static_cast<std::uint8_t>(from), static_cast<std::uint8_t>(to)};
  }

  /// Adds the move by `shift` from each of the cells, lowest first.
  constexpr void add_all(std::uint64_t cells, int shift) {
    while (cells != 0) {
      const int from = pop_lowest(cells);
      add(from, from + shift);
    }
  }

  constexpr int size() const { return size_; }
  constexpr Move move_of(int action) const { return moves_[action]; }
  constexpr int action_of(Move move) const {
    return move.from < Cells && move.to < Cells ? actions_[move.from][move.to] : no_action;
  }

 private:
  static constexpr int max_moves_per_cell = 10;

  std::array<std::array<std::int16_t, Cells>, Cells> actions_{};
  std::array<Move, Cells * max_moves_per_cell> moves_{};
  int size_ = 0;
};

}  // namespace games::detail
