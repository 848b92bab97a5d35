#pragma once

// What a value network reads from a position of Sixteen Soldiers. Side 0 is the mover, and side 1
// the enemy.

#include <algorithm>
#include <bit>
#include <cstdint>

#include <games/rules/sixteen_soldiers.hpp>

namespace games::detail::soldiers_features {

/// The first features are for each soldier: its side, whether it is loose, and its point. A soldier
/// is *loose* if it stands between two empty points of a line.
inline constexpr int points = soldiers::ranks * soldiers::files;
/// Then comes one feature for the value of each of five totals, for each side.
inline constexpr int totals = 2 * 2 * points;
inline constexpr int values_of_a_total = 16;
inline constexpr int count = totals + 2 * 5 * values_of_a_total;

template <class Visit>
void list(const SixteenSoldiers::State& state, Visit& visit) {
  // Each vector holds a bitboard for the mover, and one for the opponent.
  const TwoWords own{state.own, state.enemy};
  const TwoWords enemy{state.enemy, state.own};
  const TwoWords empty = ~(own | enemy);
  TwoWords adjacent{};
  TwoWords attacked{};  // An enemy on such a point could be jumped.
  TwoWords loose{};
  soldiers::all_directions([&]<int Shift>(soldiers::Direction<Shift> direction) {
    if constexpr (Shift > 0) {
      const std::uint64_t jumpable = direction.ahead(direction.may_jump);
      adjacent |= (own & direction.may_step) << Shift | (own >> Shift & direction.may_step);
      attacked |= jumpable & ((own << Shift & empty >> Shift) | (own >> Shift & empty << Shift));
      loose |= jumpable & own & empty << Shift & empty >> Shift;
    }
    return true;
  });
  const TwoWords capturable = attacked & enemy;
  const TwoWords unsafe_steps = adjacent & empty & TwoWords{attacked[1], attacked[0]};
  const TwoWords safe_steps = adjacent & empty & ~unsafe_steps;

#pragma GCC unroll 2
  for (int side = 0; side < 2; ++side) {
    for (std::uint64_t left = own[side]; left != 0;) {
      const int point = pop_lowest(left);
      visit((2 * side + static_cast<int>(loose[side] >> point & 1)) * points + point);
    }
    int first_value = totals + side * 5 * values_of_a_total;
#pragma GCC unroll 5
    for (const std::uint64_t set :
         {own[side], capturable[side], loose[side], safe_steps[side], unsafe_steps[side]}) {
      visit(first_value + std::min(std::popcount(set), values_of_a_total - 1));
      first_value += values_of_a_total;
    }
  }
}

}  // namespace games::detail::soldiers_features
