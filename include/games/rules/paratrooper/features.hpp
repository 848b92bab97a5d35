#pragma once

// What a value network reads from a position of the paratrooper's game. An empty cell is *open* if
// the next cross may go there, and *closed* otherwise. Ring n holds the closed cells that are n
// steps from an open one. No feature names a cell, so all are the same under the board's
// symmetries.

#include <algorithm>
#include <cstdint>

#include <games/rules/paratrooper.hpp>

namespace games::detail::paratrooper_features {

// The first feature of each group.
/// For each open cell next to ring 1: its neighbours there, and theirs in ring 2.
inline constexpr int open_cells = 0;
/// For each cell of ring 1: its neighbours that are open, in ring 1, and in ring 2.
inline constexpr int first_ring = open_cells + 8 * 16;
/// For each cell of ring 2: its neighbours in ring 1, and all its closed ones.
inline constexpr int second_ring = first_ring + 4 * 5 * 6;
/// One feature for the value of each of eight totals.
inline constexpr int totals = second_ring + 4 * 9;
inline constexpr int values_of_a_total = 56;
inline constexpr int count = totals + 8 * values_of_a_total;

/// The paratrooper wins if the game lasts this many more moves. The answer is capped at `most`.
template <class G>
int moves_left(const G& game, const typename G::State& state, int most) {
  const auto crosses = std::min<std::int64_t>(*game.options().turns - state.drawn, most);
  return std::min(state.noughts_left + 3 * static_cast<int>(crosses) - 2, most);
}

template <class G, class Visit>
void list(const G& game, const typename G::State& state, Visit& visit) {
  using Cells = typename G::Cells;
  if (state.drawn == 0) return;
  const auto up_to = [](int most, const Cells& cells) { return std::min(cells.size(), most); };
  const Cells closed = state.empty - state.open;
  const Cells first = next_to(game, state.open) & closed;
  const Cells beyond = closed - first;

  Cells useful;
  Cells second;
  for (const int cell : first) {
    const Cells& around = game.neighbours(cell);
    useful |= around & state.open;
    second |= around & beyond;
    visit(first_ring + 5 * 6 * (up_to(4, around & state.open) - 1) + 6 * up_to(4, around & first) +
          up_to(5, around & beyond));
  }
  for (const int cell : useful) {
    const Cells opened = game.neighbours(cell) & first;
    visit(open_cells + 16 * (opened.size() - 1) + up_to(15, next_to(game, opened) & second));
  }
  Cells third;
  for (const int cell : second) {
    const Cells& around = game.neighbours(cell);
    third |= (around & beyond) - second;
    visit(second_ring + 9 * (up_to(4, around & first) - 1) + (around & closed).size());
  }

  const int reachable = (third.empty() ? first | second : closed).size();
  const int to_be_opened = moves_left(game, state, Cells::capacity) - state.open.size();
  int first_value = totals;
  for (const int total : {int{state.noughts_left}, to_be_opened, reachable - to_be_opened + 8,
                          reachable, useful.size(), first.size(), second.size(), third.size()}) {
    visit(first_value + std::clamp(total, 0, values_of_a_total - 1));
    first_value += values_of_a_total;
  }
}

}  // namespace games::detail::paratrooper_features
