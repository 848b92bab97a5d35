#pragma once

#include <cstdint>
#include <optional>

#include <games/core/knowledge.hpp>
#include <games/core/moves.hpp>
#include <games/search/expert.hpp>
#include <games/search/prover.hpp>
#include <games/search/retrograde.hpp>
#include <games/search/solution.hpp>

namespace games {

namespace detail {

/// Proof search finds forced wins however large the game. Only retrograde analysis can prove that
/// a game which loops is drawn, and it needs room for every position: it gets one turn.
template <Game G, class Expert>
BasicSolution<typename G::Move> solve_by_search(const G& game, const typename G::State& state,
                                                const SolveSettings& settings,
                                                const Expert& expert) {
  ProofSearch search(game, expert, settings.memory);
  Prover prover(game, state, search, settings.all_moves, work_allowed(settings));
  if constexpr (LoopingGame<G>) {
    constexpr std::uint64_t first_look = 1 << 19;
    prover.run(settings.stop.after(part_of(settings.seconds, 0.25)), first_look);
  } else {
    prover.run(settings.stop);
  }
  if constexpr (HashedGame<G>) {
    if (!prover.is_finished() && (LoopingGame<G> || search.has_overflowed())) {
      SolveSettings turn = settings;
      turn.seconds = part_of(settings.seconds, 0.6);
      turn.memory -= std::min(search.bytes(), turn.memory);
      if (auto complete = solve_by_retrograde(game, state, turn)) return std::move(*complete);
      prover.run(settings.stop);
    }
  }
  return prover.solution();
}

template <Game G, class Expert>
BasicSolution<typename G::Move> solve_with(const G& game, const typename G::State& state,
                                           const SolveSettings& settings, const Expert& expert) {
  if (is_over(game, state)) return {final_value(game, state, game.to_move(state)), 0};
  if constexpr (hooks::Solve<Expert, G>) {
    if (auto solution = expert.solve(game, state, settings)) return std::move(*solution);
  }
  return solve_by_search(game, state, settings, expert);
}

}  // namespace detail

/// Who wins with perfect play, where endless play is a draw. It asks the expert (see
/// <games/search/expert.hpp>), then searches. Whatever it has not proved when the time or the
/// memory is spent, or on a stop, is left empty. `all_moves` raises `TooLarge` if they are too
/// many.
template <Game G, class Expert = NoExpert>
BasicSolution<typename G::Move> solve(const G& game, const typename G::State& state,
                                      const SolveSettings& settings = {},
                                      const Expert& expert = {}) {
  static_assert(detail::game_hooks_checked<G> && detail::expert_hooks_checked<Expert, G>);
  detail::check_seconds(settings);
  SolveSettings timed = settings;
  timed.stop = settings.stop.after(settings.seconds);
  if constexpr (hooks::Use<Expert>) {
    if (settings.tables) {
      Expert informed = expert;
      informed.use(settings.tables);
      return detail::solve_with(game, state, timed, informed);
    }
  }
  return detail::solve_with(game, state, timed, expert);
}

}  // namespace games
