#pragma once

// Set-wise move generation. A set of moves is three bitboards: along files, along ranks and along
// diagonals. A bit stands for the edge from a point to its higher neighbour, and the soldiers there
// determine which move is meant:
//
//     own - empty        a step up       |    own - enemy - empty     a jump up
//     empty - own        a step down     |    empty - enemy - own     a jump down
//     ^ the bit                          |          ^ the bit
//
// Only even points lie on diagonals, so the edge to the north-west takes the odd bit above.

#include <array>
#include <bit>
#include <cstdint>

#include <games/rules/sixteen_soldiers/board.hpp>

namespace games::detail::soldiers {

inline constexpr int axis_count = 3;

using Edges = std::array<std::uint64_t, axis_count>;

/// `ends(direction)` gives the lower ends of the wanted edges that run that way.
template <class Ends>
[[gnu::always_inline]] constexpr Edges edges_where(const Ends& ends) {
  return {ends(Direction<5>{}), ends(Direction<1>{}) | ends(Direction<2>{}),
          ends(Direction<6>{}) | ends(Direction<4>{}) << 1};
}

constexpr Edges steps(std::uint64_t own, std::uint64_t empty) {
  return edges_where([=](auto direction) {
    return direction.may_step & ((own & direction.behind(empty)) | (empty & direction.behind(own)));
  });
}

constexpr Edges jumps(std::uint64_t own, std::uint64_t enemy, std::uint64_t empty) {
  return edges_where([=](auto direction) {
    return enemy & direction.ahead(direction.may_jump) &
           ((direction.ahead(own) & direction.behind(empty)) |
            (direction.ahead(empty) & direction.behind(own)));
  });
}

/// The union of `steps` and `jumps`, in fewer operations.
constexpr Edges steps_and_jumps(std::uint64_t own, std::uint64_t enemy, std::uint64_t empty) {
  return edges_where([=](auto direction) {
    const std::uint64_t jumpable = enemy & direction.ahead(direction.may_jump);
    const auto over = [&](std::uint64_t set) { return set | (direction.ahead(set) & jumpable); };
    return direction.may_step &
           ((over(own) & direction.behind(empty)) | (over(empty) & direction.behind(own)));
  });
}

constexpr bool any(const Edges& edges) { return (edges[0] | edges[1] | edges[2]) != 0; }

/// An edge runs from `low` to `high`. A jump over `low` has `before` for its other end.
struct alignas(4) Edge {
  std::uint8_t before;
  std::uint8_t low;
  std::uint8_t high;
};

/// By axis and bit.
inline constexpr auto edge_at = [] {
  std::array<std::array<Edge, 64>, axis_count> table{};
  for (std::uint64_t left = points; left != 0;) {
    const int low = pop_lowest(left);
    for (const int shift : {1, 2, 4, 5, 6}) {
      const Edges edges = edges_where([&](auto direction) {
        return direction.shift == shift ? direction.may_step & bit(low) : 0;
      });
      for (int axis = 0; axis < axis_count; ++axis) {
        if (edges[axis] == 0) continue;
        table[axis][std::countr_zero(edges[axis])] = {static_cast<std::uint8_t>(low - shift),
                                                      static_cast<std::uint8_t>(low),
                                                      static_cast<std::uint8_t>(low + shift)};
      }
    }
  }
  return table;
}();

constexpr bool can_jump(int from, std::uint64_t own, std::uint64_t enemy) {
  for (std::uint64_t jumpable = links[from].jumpable & enemy; jumpable != 0;) {
    if (((own | enemy) & bit(2 * pop_lowest(jumpable) - from)) == 0) return true;
  }
  return false;
}

}  // namespace games::detail::soldiers
