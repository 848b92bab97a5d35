#pragma once

// Minimax backup of exact values, from a position's successors to the position.

#include <limits>
#include <optional>

#include <games/core/knowledge.hpp>
#include <games/core/moves.hpp>
#include <games/search/solution.hpp>

namespace games::detail {

/// What a move is worth to its player, given the value of the position that it leads to.
constexpr Exact before_move(Exact next, bool same_mover) {
  if (next.value == 0) return {};
  return {same_mover ? next.value : -next.value,
          next.distance ? std::optional(*next.distance + 1) : std::nullopt};
}

/// Higher is better: quick wins, slow wins, draws, slow losses, quick losses.
constexpr int preference(Exact exact) {
  constexpr int max_distance = std::numeric_limits<int>::max();
  return exact.value * (max_distance - exact.distance.value_or(max_distance - 1));
}

/// Solves a position, given `value_of(next)`: the `Exact` value of each of its successors.
template <Game G, class ValueOf>
BasicSolution<typename G::Move> solve_from_successors(const G& game, const typename G::State& state,
                                                      bool all_moves, ValueOf&& value_of) {
  BasicSolution<typename G::Move> solution;
  std::optional<Exact> best;
  bool has_win_of_unknown_length = false;
  game.for_each_move(state, [&](typename G::Move move) {
    const auto next = game.after(state, move);
    const Exact exact = before_move(value_of(next), game.to_move(next) == game.to_move(state));
    has_win_of_unknown_length |= exact == Exact{1};
    if (!best || preference(exact) > preference(*best)) {
      best = exact;
      solution.best_moves.clear();
    }
    if (exact == best) solution.best_moves.push_back(move);
    if (all_moves) solution.values.emplace_back(move, exact);
    return true;
  });
  solution.value = best ? best->value : final_value(game, state, game.to_move(state));
  solution.distance = best ? best->distance : 0;
  if (has_win_of_unknown_length && solution.distance != 1) solution.distance.reset();
  return solution;
}

}  // namespace games::detail
