#pragma once

// The hooks that a solver trusts. A fault in one would give a false proof, so each position that a
// short search can solve is solved both with them and without.

#include <cstddef>
#include <cstdint>
#include <optional>

#include <games/search/exact.hpp>
#include <games/search/expert.hpp>
#include <games/search/prover.hpp>
#include <games/search/solver/null_window.hpp>

namespace games::detail {

template <class Expert, class G>
inline constexpr bool has_solver_hints =
    hooks::ValueBoundsFor<Expert, G> || hooks::ForEachUndominated<Expert, G> ||
    hooks::ExactKey<Expert, G>;

template <Game G, class Expert>
BasicSolution<typename G::Move> solve_briefly(const G& game, const typename G::State& state,
                                              const Expert& expert) {
  constexpr std::size_t memory = 1 << 23;
  constexpr std::uint64_t max_work = 2000;
  solver::NullWindowSearch search(game, expert, memory, 1);
  Prover prover(game, state, search, false, max_work, {.other_best_moves = {0, 0}});
  prover.run(Stop());
  return prover.solution();
}

/// Whether `high` is certainly better than `low`. A missing distance could be any.
constexpr bool is_surely_better(Exact high, Exact low) {
  if (high.value != low.value) return high.value > low.value;
  return high.distance && low.distance && preference(high) > preference(low);
}

/// The first fault in the hints for an unfinished position, as a message; or null.
template <Game G, class Expert>
const char* solver_hint_fault(const G& game, const typename G::State& state, const Expert& expert) {
  const auto [least, most] = bounds_of(expert, game, state);
  if (least.value < -1 || most.value > 1) return "value_bounds gives a value beyond -1 and 1";
  if (is_surely_better(least, most)) return "value_bounds has at_least above at_most";

  const auto plain = solve_briefly(game, state, NoExpert{});
  const auto as_bound = [](int value, const auto& solution) {
    return Exact{value, solution.distance};
  };
  const auto excludes = [&](Exact at_least, Exact at_most) {
    return is_surely_better(at_least, as_bound(plain.at_most, plain)) ||
           is_surely_better(as_bound(plain.at_least, plain), at_most);
  };
  if (excludes(least, most)) return "value_bounds excludes the value that a search proves";

  const auto hinted = solve_briefly(game, state, expert);
  if (!excludes(as_bound(hinted.at_least, hinted), as_bound(hinted.at_most, hinted)))
    return nullptr;
  return "a search proves another result with the expert than without, so one of its value_bounds, "
         "for_each_undominated, exact_key and probe is wrong";
}

}  // namespace games::detail
