#pragma once

#include <cstdint>
#include <limits>
#include <new>
#include <optional>

#include <games/core/knowledge.hpp>
#include <games/core/moves.hpp>
#include <games/search/prover.hpp>
#include <games/search/retrograde.hpp>
#include <games/search/solution.hpp>

namespace games {

namespace detail {

inline std::optional<double> share_of(std::optional<double> seconds, double share) {
  return seconds ? std::optional(*seconds * share) : std::nullopt;
}

/// Proof search finds forced wins however large the game. Only retrograde analysis can prove that
/// a game which loops is drawn, and it needs room for every position: it gets one turn.
template <Game G, class Expert>
BasicSolution<typename G::Move> solve_by_search(Prover<G, Expert>& prover, const G& game,
                                                const typename G::State& state,
                                                const SolveSettings& settings) {
  // With no time limit, the search ends when it has made a position for every few bytes.
  const std::uint64_t work_limit =
      settings.seconds ? std::numeric_limits<std::int64_t>::max() : settings.memory / 4;
  if constexpr (LoopingGame<G>) {
    constexpr std::uint64_t first_look = 1 << 19;
    prover.run(std::min(first_look, work_limit),
               settings.stop.after(share_of(settings.seconds, 0.25)));
  } else {
    prover.run(work_limit, settings.stop);
  }
  if constexpr (HashedGame<G>) {
    if (!prover.is_finished() && (LoopingGame<G> || prover.has_overflowed())) {
      SolveSettings share = settings;
      share.seconds = share_of(settings.seconds, 0.6);
      share.memory -= std::min(prover.bytes(), share.memory);
      if (auto complete = solve_by_retrograde(game, state, share)) return std::move(*complete);
      prover.run(work_limit, settings.stop);
    }
  }
  return prover.solution();
}

template <Game G, class Expert>
BasicSolution<typename G::Move> solve_with(const G& game, const typename G::State& state,
                                           const SolveSettings& settings, const Expert& expert) {
  if (is_over(game, state)) return {final_value(game, state, game.to_move(state)), 0};
  if constexpr (requires { expert.solve(game, state, settings); }) {
    if (auto solution = expert.solve(game, state, settings)) return std::move(*solution);
  }
  Prover<G, Expert> prover(game, state, expert, settings);
  try {
    return solve_by_search(prover, game, state, settings);
  } catch (const std::bad_alloc&) {
    return prover.solution();
  }
}

}  // namespace detail

/// Who wins with perfect play, where endless play is a draw. It asks the expert (see
/// <games/engines/expert.hpp>), then searches. Whatever it has not proved when the time or the
/// memory is spent, or on a stop, is left empty. `all_moves` raises `TooLarge` if they are too
/// many.
template <Game G, class Expert = NoEvaluation>
BasicSolution<typename G::Move> solve(const G& game, const typename G::State& state,
                                      const SolveSettings& settings = {},
                                      const Expert& expert = {}) {
  if (!(settings.seconds.value_or(0) >= 0)) throw InvalidOption("seconds must be 0 or more");
  SolveSettings timed = settings;
  timed.stop = settings.stop.after(settings.seconds);
  if constexpr (requires(Expert copy) { copy.use(settings.tables); }) {
    if (settings.tables) {
      Expert informed = expert;
      informed.use(settings.tables);
      return detail::solve_with(game, state, timed, informed);
    }
  }
  return detail::solve_with(game, state, timed, expert);
}

}  // namespace games
