#pragma once

// What a value network reads from a position of Focus. Side 0 is the mover, and side 1 the enemy.
// No feature names a cell, so all are the same under the board's symmetries.

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>

#include <games/rules/focus.hpp>

namespace games::detail::focus {

/// The cells fall into eight classes under the board's symmetries.
inline constexpr int cell_class_count = 8;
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

inline constexpr int pattern_count = 2 << max_height;
/// A stack's kind is its side and its height.
inline constexpr int kind_count = 2 * max_height;
/// A lift is a stack's kind, how many of its pieces move, and the side that is left on top.
inline constexpr int lift_count = 2 * max_height * max_height;

// The first feature of each group.
/// For each stack: its pattern, and how many stacks of each side reach it (none, one, or more).
inline constexpr int contests = 0;
/// For each stack: its kind, and the class of its cell.
inline constexpr int placements = contests + pattern_count * 3 * 3;
/// For each move of either side onto a stack: the lift, the kind of that stack, and whether the
/// other side reaches it too.
inline constexpr int landings = placements + kind_count * cell_class_count;
/// For each side, the value of four totals: its reserve, its captures, its stacks, and the cells
/// that they reach.
inline constexpr int totals = landings + lift_count * kind_count * 2;
inline constexpr int values_of_a_total = 16;
inline constexpr int feature_total = totals + 2 * 4 * values_of_a_total;

/// A stack's terms in the sums that give the indices of features.
struct alignas(16) StackTerms {
  std::uint8_t height;
  std::uint8_t pattern;
  std::uint16_t placement;
  std::uint16_t as_target;
  std::array<std::uint16_t, max_height> lifts;  ///< By the number of pieces, less one.
};

/// By mover and stack.
inline constexpr auto stack_terms = [] {
  std::array<std::array<StackTerms, pattern_count>, 2> table{};
  for (unsigned stack = 2; stack < pattern_count; ++stack) {
    const int height = height_of(stack);
    const int owner = owner_of(stack);
    const int kind = owner * max_height + height - 1;
    StackTerms& terms = table[0][stack];
    terms.height = height;
    terms.pattern = stack;
    terms.placement = placements + kind * cell_class_count;
    terms.as_target = 2 * kind;
    for (int count = 1; count <= height; ++count) {
      // A stack of height h has 2h - 1 lifts, so the lower ones have (h - 1)^2 between them.
      const bool uncovers_other_side = count < height && owner_of(stack >> count) != owner;
      const int lift = owner * lift_count / 2 + (height - 1) * (height - 1) + 2 * (count - 1) +
                       uncovers_other_side;
      terms.lifts[count - 1] = landings + lift * kind_count * 2;
    }
    table[1][stack ^ low_bits(height)] = terms;
  }
  return table;
}();

/// `distance(from, to) - 1`, by `to - from + 64`.
inline constexpr auto lift_index = [] {
  std::array<std::uint8_t, 128> table{};
  for (int gap = -63; gap < 64; ++gap) {
    table[gap + 64] = std::clamp(distance(0, gap), 1, max_height) - 1;
  }
  return table;
}();

template <class Visit>
[[gnu::always_inline]] inline void list_features(const Focus::State& state, Visit& visit) {
  const std::array stacks = {state.controlled[state.mover],
                             state.controlled[opponent(state.mover)]};
  const auto terms_at = [&, &terms = stack_terms[state.mover]](int cell) -> const StackTerms& {
    return terms[state.stacks[cell]];
  };

  std::array<std::uint64_t, 2> reached{};
  std::array<std::uint64_t, 2> reached_twice{};
#pragma GCC unroll 2
  for (int own = 0; own < 2; ++own) {
    for (std::uint64_t left = stacks[own]; left != 0;) {
      const int cell = pop_lowest(left);
      const std::uint64_t targets = reach[cell].within[terms_at(cell).height];
      reached_twice[own] |= reached[own] & targets;
      reached[own] |= targets;
    }
  }

#pragma GCC unroll 2
  for (int own = 0; own < 2; ++own) {
    for (std::uint64_t left = stacks[own]; left != 0;) {
      const int cell = pop_lowest(left);
      const StackTerms& terms = terms_at(cell);
      const auto reachers = [&](int of) {
        return static_cast<int>((reached[of] >> cell & 1) + (reached_twice[of] >> cell & 1));
      };
      visit(contests + (3 * reachers(0) + reachers(1)) * pattern_count + terms.pattern);
      visit(terms.placement + cell_class[cell]);
      for (auto targets = reach[cell].within[terms.height] & (stacks[0] | stacks[1]);
           targets != 0;) {
        const int target = pop_lowest(targets);
        visit(terms.lifts[lift_index[target - cell + 64]] + terms_at(target).as_target +
              static_cast<int>(reached[1 - own] >> target & 1));
      }
    }
    const Player player = state.mover ^ own;
    int first = totals + own * 4 * values_of_a_total;
#pragma GCC unroll 4
    for (const int total : {int{state.reserve[player]}, int{state.captured[player]},
                            std::popcount(stacks[own]), std::popcount(reached[own]) / 4}) {
      visit(first + std::min(total, values_of_a_total - 1));
      first += values_of_a_total;
    }
  }
}

}  // namespace games::detail::focus
