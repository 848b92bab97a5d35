#include <algorithm>

#include <games/core/threads.hpp>
#include <games/search/alpha_beta/history_tables.hpp>
#include <games/search/alpha_beta/root.hpp>

#include "search/alpha_beta/deepening.hpp"
#include "search/alpha_beta/soft_limit.hpp"

namespace games::detail {

namespace {

std::vector<RootMove> shuffled_root_moves(std::size_t count, Score noise, std::uint64_t seed) {
  Random random(seed);
  std::vector<RootMove> moves(count);
  for (std::size_t index = 0; index < count; ++index) {
    moves[index] = {index, static_cast<Score>(random.below(std::max(noise, 0) + 1))};
  }
  random.shuffle(moves);
  return moves;
}

/// Threads share out the root by taking its moves in different orders, in pairs from either end.
/// Where they meet, the table has the other's scores.
std::vector<RootMove> in_order_for(int thread, std::vector<RootMove> moves) {
  if (thread >= 2) Random(thread / 2).shuffle(moves);
  if (thread % 2 == 1) std::ranges::reverse(moves);
  return moves;
}

}  // namespace

RootSearch::RootSearch(const AlphaBetaSettings& settings)
    : settings_(settings), table_(std::make_unique<TranspositionTable>()) {
  check_thread_count(settings.threads);
}

RootSearch::RootSearch(RootSearch&&) noexcept = default;
RootSearch& RootSearch::operator=(RootSearch&&) noexcept = default;
RootSearch::~RootSearch() = default;

void RootSearch::add_worker(std::unique_ptr<AnyWorker> worker) {
  workers_.push_back(std::move(worker));
}

void RootSearch::search(const RootRequest& request, const Limits& limits,
                        const Listener& on_progress, const Listener& on_end) {
  SoftLimit soft_limit(limits);
  prepare_table(limits, request.proof_context);
  const Score noise = request.lines > 1 ? 0 : settings_.noise;  // It would upset their order.
  const auto moves = shuffled_root_moves(request.move_count, noise, request.seed);
  std::vector<Deepening> roots;
  roots.reserve(settings_.threads);
  for (int thread = 0; thread < settings_.threads; ++thread) {
    roots.emplace_back(*workers_[thread], in_order_for(thread, moves), request.all_moves,
                       request.lines);
  }

  run_on_threads(settings_.threads, limits.stop, [&](int thread, const Stop& stop) {
    const Limits own{.nodes = share_of(limits.nodes, thread, settings_.threads), .stop = stop};
    workers_[thread]->counter() = NodeCounter(own, request.nodes_between_checks);
    Deepening& root = roots[thread];
    for (int depth = 1; depth <= limits.depth.value_or(max_search_depth); ++depth) {
      if (!root.search(depth)) return;
      if (thread == 0 && on_progress) on_progress(root.result());
      if (root.is_settled() || (thread == 0 && soft_limit.is_reached(root.result()))) break;
    }
    stop.request();
  });

  RootResult result = std::ranges::max_element(roots, {}, &Deepening::rank)->result();
  result.nodes = 0;
  for (const auto& worker : workers_) result.nodes += worker->counter().nodes();
  if (on_progress && result.depth > roots.front().depth()) on_progress(result);
  on_end(result);
}

/// A table larger than the search can fill would only miss the processor's caches.
std::size_t RootSearch::table_bytes(const Limits& limits) const {
  double wanted = 0x1p40;
  if (limits.seconds) wanted = std::min(wanted, *limits.seconds * settings_.threads * 0x1p26);
  if (limits.nodes) wanted = std::min(wanted, static_cast<double>(*limits.nodes) * 16);
  if (limits.depth) wanted = std::min(wanted, 0x1p14 * (1 << std::min(*limits.depth, 24)));
  const std::size_t others = settings_.threads * MoveHistory::Table::bytes * 3;
  const std::size_t allowed = settings_.memory - std::min(others, settings_.memory / 2);
  return std::min(static_cast<std::size_t>(std::max(wanted, 0x1p12)), allowed);
}

void RootSearch::prepare_table(const Limits& limits, std::uint64_t proof_context) {
  const std::size_t bytes = table_bytes(limits);
  const bool keeps_entries = limits.seconds && settings_.selective && table_->bytes() > bytes / 4;
  if (!keeps_entries) {
    table_->reset(bytes);
    for (const auto& worker : workers_) worker->forget();
  }
  table_->next_generation(proof_context);
}

}  // namespace games::detail
