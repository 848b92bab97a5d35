#pragma once

// Alpha-beta at the root: its threads, its table and iterative deepening. This part knows a move
// only by its index among the root's, so it is compiled once, and not for each game.

#include <cstddef>
#include <cstdint>
#include <functional>
#include <memory>
#include <span>
#include <utility>
#include <vector>

#include <games/search/alpha_beta/settings.hpp>
#include <games/search/alpha_beta/transpositions.hpp>
#include <games/search/searcher.hpp>

namespace games::detail {

/// One thread's search below the root.
class AnyWorker {
 public:
  virtual ~AnyWorker() = default;

  /// The move's score for its player, with `depth` moves to go after it.
  virtual Score search_root_move(std::size_t index, int depth, Score alpha, Score beta) = 0;

  /// The principal variation after the root move that was last searched with an open window, as the
  /// bytes of its moves.
  virtual std::span<const std::byte> reply_line() const = 0;

  /// Whether the score of the root move that was last searched rests on finished games alone.
  virtual bool reached_only_endings() const = 0;

  virtual Score without_contempt(Score score) const = 0;

  /// Clears the killer moves and the history tables.
  virtual void forget() = 0;

  const Pruning& pruning() const { return pruning_; }
  NodeCounter& counter() { return counter_; }

 protected:
  explicit AnyWorker(const Pruning& pruning) : pruning_(pruning) {}

  Pruning pruning_;
  NodeCounter counter_{Limits{}};
};

struct RootMove {
  std::size_t index = 0;
  Score noise = 0;  ///< Root noise, which is added to the score when moves are compared.
  Score score = 0;
  std::vector<std::byte> reply_line{};
  std::uint64_t nodes = 0;  ///< Spent on this move, at all depths.
  bool is_exact = false;    ///< No estimate went into its score.
};

/// What a search has found.
struct RootResult {
  std::span<const RootMove> moves;  ///< The best is the first.
  int depth;
  std::uint64_t nodes;
  const AnyWorker& worker;

  double reported(const RootMove& move) const {
    return reported_score(worker.without_contempt(move.score));
  }
};

struct RootRequest {
  std::size_t move_count;
  bool all_moves;
  std::size_t lines;  ///< How many of the best moves get a true score and a line: one at least.
  std::uint64_t seed;
  std::uint64_t proof_context;
  std::uint64_t nodes_between_checks;
};

class RootSearch {
 public:
  using Listener = std::function<void(const RootResult&)>;

  explicit RootSearch(const AlphaBetaSettings& settings);
  RootSearch(RootSearch&&) noexcept;
  RootSearch& operator=(RootSearch&&) noexcept;
  ~RootSearch();

  const AlphaBetaSettings& settings() const { return settings_; }
  TranspositionTable& table() { return *table_; }

  /// There must be one worker for each thread before a search.
  void add_worker(std::unique_ptr<AnyWorker> worker);
  std::span<const std::unique_ptr<AnyWorker>> workers() const { return workers_; }

  /// `on_progress` may be empty. `on_end` is called once, with the final result.
  void search(const RootRequest& request, const Limits& limits, const Listener& on_progress,
              const Listener& on_end);

 private:
  std::size_t table_bytes(const Limits& limits) const;
  void prepare_table(const Limits& limits, std::uint64_t proof_context);

  AlphaBetaSettings settings_;
  std::unique_ptr<TranspositionTable> table_;  ///< The workers refer to it, so it must not move.
  std::vector<std::unique_ptr<AnyWorker>> workers_;
};

}  // namespace games::detail
