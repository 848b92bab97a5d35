#pragma once

#include <algorithm>
#include <cstddef>
#include <memory>
#include <utility>
#include <vector>

#include <games/core/threads.hpp>
#include <games/search/alpha_beta/deepening.hpp>
#include <games/search/alpha_beta/settings.hpp>

namespace games {

/// Alpha-beta with iterative deepening, and a transposition table that its threads share (Lazy
/// SMP).
///
/// A search that is limited by time goes on from what the last one learnt. Any other starts
/// afresh, so that on one thread its result depends on the position and the seed alone.
template <Game G, Evaluator<G> E = NoEvaluation>
class AlphaBeta {
 public:
  using Move = typename G::Move;

  static_assert(detail::expert_hooks_checked<E, G>);

  explicit AlphaBeta(G game, E evaluator = {}, AlphaBetaSettings settings = {})
      : shared_(std::make_unique<Shared>(Shared{std::move(game), std::move(evaluator)})),
        settings_(settings) {
    detail::check_thread_count(settings.threads);
  }

  /// With no limit at all it runs until it is stopped or the result is proved.
  BasicAnalysis<Move> analyze(const History<G>& history, const Limits& limits,
                              const BasicAnalysisRequest<Move>& request = {},
                              std::uint64_t seed = 0) {
    detail::check_limits(limits);
    const Stop deadline = limits.stop.after(limits.seconds);
    const auto moves = shuffled_root_moves(history, seed);
    prepare(limits, detail::proof_context(history));

    std::vector<detail::Deepening<G, E>> roots;
    roots.reserve(settings_.threads);
    for (int thread = 0; thread < settings_.threads; ++thread) {
      roots.emplace_back(*workers_[thread], history.state(), in_order_for(thread, moves),
                         request.all_moves);
    }
    const std::uint64_t interval = detail::nodes_between_checks(shared_->evaluator, moves.size());
    detail::run_on_threads(settings_.threads, deadline, [&](int thread, const Stop& stop) {
      const Limits own{.nodes = detail::share_of(limits.nodes, thread, settings_.threads),
                       .stop = stop};
      workers_[thread]->begin(history, request.all_moves, NodeCounter(own, interval));
      auto& root = roots[thread];
      const int last_depth = limits.depth.value_or(detail::max_search_depth);
      for (int depth = 1; depth <= last_depth; ++depth) {
        if (!root.search(depth)) return;
        if (thread == 0 && request.on_progress) request.on_progress(root.analysis());
        if (root.is_settled()) break;
      }
      stop.request();
    });

    auto result = std::ranges::max_element(roots, {}, &detail::Deepening<G, E>::rank)->analysis();
    result.nodes = 0;
    for (const auto& worker : workers_) result.nodes += worker->counter().nodes();
    if (request.on_progress && result.depth > roots.front().depth()) request.on_progress(result);
    return result;
  }

  BasicAnalysis<Move> analyze(const typename G::State& state, const Limits& limits) {
    return analyze(History<G>(shared_->game, state), limits);
  }

 private:
  using Worker = detail::AlphaBetaWorker<G, E>;

  /// The workers refer to these, so they stay put when the search object moves.
  struct Shared {
    G game;
    E evaluator;
    detail::TranspositionTable table{};
  };

  std::vector<detail::RootMove<Move>> shuffled_root_moves(const History<G>& history,
                                                          std::uint64_t seed) const {
    Random random(seed);
    std::vector<detail::RootMove<Move>> moves;
    for (const Move move : detail::root_moves(shared_->game, history)) {
      moves.push_back({move, static_cast<Score>(random.below(std::max(settings_.noise, 0) + 1))});
    }
    random.shuffle(moves);
    return moves;
  }

  /// Threads share out the root by taking its moves in different orders, in pairs from either end.
  /// Where they meet, the table has the other's scores.
  static auto in_order_for(int thread, std::vector<detail::RootMove<Move>> moves) {
    if (thread >= 2) Random(thread / 2).shuffle(moves);
    if (thread % 2 == 1) std::ranges::reverse(moves);
    return moves;
  }

  /// A table larger than the search can fill would only miss the processor's caches.
  std::size_t table_bytes(const Limits& limits) const {
    double wanted = 0x1p40;
    if (limits.seconds) wanted = std::min(wanted, *limits.seconds * settings_.threads * 0x1p26);
    if (limits.nodes) wanted = std::min(wanted, static_cast<double>(*limits.nodes) * 16);
    if (limits.depth) wanted = std::min(wanted, 0x1p14 * (1 << std::min(*limits.depth, 24)));
    const std::size_t others = settings_.threads * detail::MoveHistory::bytes * 2;
    const std::size_t allowed = settings_.memory - std::min(others, settings_.memory / 2);
    return std::min(static_cast<std::size_t>(std::max(wanted, 0x1p12)), allowed);
  }

  void prepare(const Limits& limits, std::uint64_t proof_context) {
    const std::size_t bytes = table_bytes(limits);
    const bool goes_on =
        limits.seconds && settings_.selective && shared_->table.bytes() > bytes / 4;
    if (!goes_on) {
      shared_->table.reset(bytes);
      for (auto& worker : workers_) worker->forget();
    }
    shared_->table.next_generation(proof_context);
    while (std::ssize(workers_) < settings_.threads) {
      workers_.push_back(std::make_unique<Worker>(shared_->game, shared_->evaluator, shared_->table,
                                                  settings_.selective, settings_.capture_depth));
    }
  }

  std::unique_ptr<Shared> shared_;
  AlphaBetaSettings settings_;
  std::vector<std::unique_ptr<Worker>> workers_;
};

}  // namespace games
