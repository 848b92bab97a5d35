#pragma once

// What a search algorithm is, and what one needs in order to keep to its limits. docs/searchers.md
// shows how to write one.

#include <algorithm>
#include <concepts>
#include <cstdint>
#include <optional>
#include <utility>

#include <games/core/history.hpp>
#include <games/search/analysis.hpp>

namespace games {

/// A search algorithm for one game. `analyze` is given an unfinished position, and returns a legal
/// move even if a limit is reached at once. All its random choices come from the seed.
///
/// `Position` is a `History`. In a game with secrets it may be the mover's `View` instead.
template <class S, class G, class Position = History<G>>
concept Searcher =
    Game<G> && std::move_constructible<S> &&
    requires(S& searcher, const Position& position, const Limits& limits,
             const BasicAnalysisRequest<typename G::Move>& request, std::uint64_t seed) {
      {
        searcher.analyze(position, limits, request, seed)
      } -> std::same_as<BasicAnalysis<typename G::Move>>;
    };

/// Counts one thread's nodes, and says when the limit on nodes or time, or the stop, is reached.
class NodeCounter {
 public:
  /// The time starts now. Reading the clock is slow, so it is read once in `interval` nodes.
  explicit NodeCounter(const Limits& limits, std::uint64_t interval = 1)
      : limit_(limits.nodes.value_or(UINT64_MAX)),
        interval_(interval),
        stop_(limits.stop.after(limits.seconds)) {}

  /// Counts a node and returns true, unless the search must end.
  bool tick() {
    if (nodes_ >= next_check_ && !check()) [[unlikely]] {
      return false;
    }
    ++nodes_;
    return true;
  }

  /// Whether `tick` has returned false.
  bool expired() const { return expired_; }
  std::uint64_t nodes() const { return nodes_; }

 private:
  [[gnu::noinline]] bool check() {
    expired_ = nodes_ >= limit_ || stop_.requested();
    // The first nodes are slow: each may be the first to touch a huge page of a table.
    if (!expired_) next_check_ = std::min(limit_, nodes_ + std::min(interval_, 16 + nodes_ / 64));
    return !expired_;
  }

  std::uint64_t nodes_ = 0;
  std::uint64_t next_check_ = 0;
  std::uint64_t limit_;
  std::uint64_t interval_;
  bool expired_ = false;
  Stop stop_;
};

}  // namespace games
