#pragma once

// What the encodings of board games have in common.

#include <algorithm>
#include <array>
#include <cstdint>
#include <functional>
#include <span>
#include <vector>

#include <games/core/bits.hpp>
#include <games/learning/encoding.hpp>
#include <games/learning/packing.hpp>

namespace games::detail {

inline void fill_plane(std::span<std::int8_t> planes, const Shapes& shapes, int plane, int value) {
  std::ranges::fill(planes.subspan(plane * shapes.plane_size(), shapes.plane_size()),
                    static_cast<std::int8_t>(value));
}

/// Numbers moves `{from, to}` in the order in which they are added.
template <class Move, int Places>
class MoveNumbers {
 public:
  constexpr MoveNumbers() {
    for (auto& row : actions_) row.fill(no_action);
  }

  constexpr void add(int from, int to) {
    actions_[from][to] = static_cast<std::int16_t>(size_);
    moves_.at(size_++) = {static_cast<std::uint8_t>(from), static_cast<std::uint8_t>(to)};
  }

  /// The move by `shift` from each of the places, lowest first.
  constexpr void add_all(std::uint64_t places, int shift) {
    while (places != 0) {
      const int from = pop_lowest(places);
      add(from, from + shift);
    }
  }

  constexpr int size() const { return size_; }
  constexpr Move move_of(int action) const { return moves_[action]; }
  constexpr int action_of(Move move) const {
    return move.from < Places && move.to < Places ? actions_[move.from][move.to] : no_action;
  }

 private:
  static constexpr int most_moves_a_place = 10;

  std::array<std::array<std::int16_t, Places>, Places> actions_{};
  std::array<Move, Places * most_moves_a_place> moves_{};
  int size_ = 0;
};

/// Where each cell of a plane, `row * columns + column`, goes.
using CellMap = std::vector<int>;

enum class Edges { closed, wrapped };

/// The reflections and rotations of the planes, and on a torus the shifts too, under which every
/// action has an `image` other than `no_action`.
std::vector<Symmetry> grid_symmetries(const Shapes& shapes, Edges edges,
                                      const std::function<int(int, const CellMap&)>& image);

}  // namespace games::detail
