#pragma once

#include <memory>
#include <vector>

#include <games/search/alpha_beta/observer.hpp>
#include <games/search/alpha_beta/worker.hpp>

namespace games {

/// Runs the engines' alpha-beta once, to a fixed depth and at full width, and tells the observer of
/// every node below the root. Returns the score for the mover. Raises `Stopped`.
template <Game G, Evaluator<G> E, SearchObserver<G> O>
Score observed_search(const G& game, const History<G>& history, const E& evaluator, int depth,
                      const SearchMethods& methods, O& observer, const Stop& stop = {}) {
  detail::check_limits({.depth = depth});
  const std::vector<typename G::Move> moves = detail::root_moves(game, history);
  detail::TranspositionTable table;
  constexpr std::size_t table_bytes = 16 << 20;
  table.reset(methods.table ? table_bytes : 0);
  const auto worker = std::make_unique<detail::AlphaBetaWorker<G, E, detail::ObservedBy<O>>>(
      game, evaluator, table, false, methods.quiescence ? detail::default_capture_depth : 0,
      detail::ObservedBy<O>{methods, &observer});
  worker->forget();
  worker->begin(history, moves, true);
  worker->counter() = NodeCounter({.stop = stop});
  [[maybe_unused]] const auto lock = detail::lock_of(game);
  const Score score = worker->search_root(depth);
  if (worker->counter().expired()) throw Stopped();
  return score;
}

}  // namespace games
