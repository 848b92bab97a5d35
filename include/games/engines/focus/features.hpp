#pragma once

// The features of Focus's linear evaluation. tuning/fit_focus.cpp fits a weight to each.

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>

#include <games/core/knowledge.hpp>
#include <games/rules/focus.hpp>

namespace games::detail::focus {

/// The cells fall into eight classes under the board's symmetries.
inline constexpr std::array<std::uint8_t, 64> cell_class = [] {
  std::array<std::uint8_t, 64> classes{};
  for (int cell = 0; cell < 64; ++cell) {
    const int file = std::min(cell % side, side - 1 - cell % side);
    const int rank = std::min(cell / side, side - 1 - cell / side);
    const int deeper = std::max(file, rank);
    classes[cell] = static_cast<std::uint8_t>(
        std::max(deeper * (deeper + 1) / 2 + std::min(file, rank) - 2, 0));
  }
  return classes;
}();

// The offset of each group of features, among those of one side.
inline constexpr int patterns = 0;                   ///< By the stack, as its owner sees it.
inline constexpr int piece_squares = patterns + 64;  ///< By class of cell and height.
inline constexpr int threats =
    piece_squares + 8 * max_height;  ///< By height, attackers and defence.
inline constexpr int reserves = threats + 4 * max_height;
inline constexpr int mobility = reserves + 6;
inline constexpr int per_side = mobility + 4;
inline constexpr int stages = 2;
inline constexpr int feature_count = stages * 2 * per_side;

using Weights = std::array<std::int16_t, feature_count>;

extern const Weights fitted_weights;

/// The part that is not fitted: the pieces that each side has taken off the board.
inline Score material(const Focus::State& state) {
  const auto of = [&](Player player) { return state.captured[player] + state.reserve[player]; };
  return piece_score * (of(state.mover) - of(opponent(state.mover)));
}

/// Calls `add(feature, count)`. The mover and the enemy have separate weights, and there is a
/// second set for the endgame, when few stacks are left.
template <class Add>
[[gnu::always_inline]] inline void for_each_feature(const Focus::State& state, Add&& add) {
  const int stage = std::popcount(state.controlled[0] | state.controlled[1]) <= 12;
  const auto first_of = [&](Player player) {
    return (2 * stage + (player ^ state.mover)) * per_side;
  };
  std::array<std::uint64_t, 2> attacks{};
  std::array<std::uint64_t, 2> double_attacks{};
  for (const Player player : {0, 1}) {
    const int first = first_of(player);
    std::uint64_t reached = 0;
    std::uint64_t reached_again = 0;
    for (std::uint64_t own = state.controlled[player]; own != 0;) {
      const int cell = pop_lowest(own);
      const unsigned stack = state.stacks[cell];
      const int height = height_of(stack);
      add(first + patterns + static_cast<int>(player == 0 ? stack : stack ^ low_bits(height)), 1);
      add(first + piece_squares + cell_class[cell] * max_height + height - 1, 1);
      reached_again |= reached & reach[cell].within[height];
      reached |= reach[cell].within[height];
    }
    const int reserve = state.reserve[player];
    add(first + reserves + std::min(reserve, 4), 1);
    add(first + reserves + 5, reserve);
    add(first + mobility, std::popcount(reached));
    add(first + mobility + 1, std::popcount(reached & state.controlled[player]));
    add(first + mobility + 2, std::max(0, 4 - std::popcount(state.controlled[player]) - reserve));
    add(first + mobility + 3, state.captured[player]);
    attacks[player] = reached;
    double_attacks[player] = reached_again;
  }
  for (const Player player : {0, 1}) {
    const Player enemy = opponent(player);
    for (std::uint64_t attacked = attacks[player] & state.controlled[enemy]; attacked != 0;) {
      const int cell = pop_lowest(attacked);
      const auto contest =
          static_cast<int>(2 * (double_attacks[player] >> cell & 1) + (attacks[enemy] >> cell & 1));
      add(first_of(player) + threats + contest * max_height + height_of(state.stacks[cell]) - 1, 1);
    }
  }
}

}  // namespace games::detail::focus
