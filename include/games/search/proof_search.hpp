#pragma once

// Depth-first proof-number search (df-pn). It answers one question: can this player force a win
// within a given number of moves? That horizon is part of the question, so no answer depends on the
// path. This avoids the graph-history interaction (GHI) problem in games with repetitions.
//
// Where the rules are slow and the game ends, it takes turns with a plain depth-first search on the
// same table, which proves a balanced position with several times fewer moves.

#include <algorithm>
#include <array>
#include <cstdint>
#include <limits>
#include <optional>
#include <vector>

#include <games/core/knowledge.hpp>
#include <games/core/moves.hpp>
#include <games/core/stop.hpp>
#include <games/search/alpha_beta/ordering.hpp>
#include <games/search/expert.hpp>
#include <games/search/proof_history.hpp>
#include <games/search/proof_table.hpp>

namespace games::detail {

/// A horizon that sets no limit.
inline constexpr int no_horizon = std::numeric_limits<std::int16_t>::max();

/// Deeper than this, recursion could overflow a small stack.
inline constexpr int max_proof_depth = 1000;

template <class Move>
struct Proof {
  bool won;
  /// If won, an upper bound on the length of the win; if not, no win takes this many moves or
  /// fewer. Both count up to the end of the game, or to a position that the oracle knows.
  int moves;
  std::optional<Move> move;  ///< The mover's best move, whichever side it is on.
};

template <Game G, class Expert>
class ProofSearch {
 public:
  using State = typename G::State;
  using Move = typename G::Move;

  ProofSearch(const G& game, const Expert& expert, std::size_t memory)
      : game_(game),
        expert_(expert),
        max_children_(memory / 32 / sizeof(Child)),
        table_(memory - memory / 16) {}

  /// The number of positions generated so far.
  std::uint64_t work() const { return work_; }
  std::size_t bytes() const { return table_.bytes() + children_.capacity() * sizeof(Child); }
  bool has_used_oracle() const { return has_used_oracle_; }

  /// Whether some path was too deep, or had too many children, to be searched.
  bool has_overflowed() const { return has_overflowed_; }

  std::optional<Exact> probe([[maybe_unused]] const State& state) const {
    if constexpr (Oracle<Expert, G>) {
      return expert_.probe(game_, state);
    } else {
      return std::nullopt;
    }
  }

  /// Gives nothing on a stop, on an overflow, or when `work()` reaches `work_limit`. The
  /// transposition table is kept for the next call.
  std::optional<Proof<Move>> prove(const State& state, Player prover, int horizon,
                                   std::uint64_t work_limit, const Stop& stop) {
    if (is_over(game_, state)) {
      const bool won = game_.winner(state) == prover;
      return Proof<Move>{won, won ? 0 : no_horizon, std::nullopt};
    }
    if (horizon <= 0) return Proof<Move>{false, 0, std::nullopt};
    prover_ = prover;
    stop_ = &stop;
    const auto may_go_on = [&](std::uint64_t allowance) {
      halted_ = work_ >= work_limit || stop.requested();
      if (!halted_) work_limit_ = work_ + std::min(allowance, work_limit - work_);
      return !halted_;
    };
    Status status{{1, 1}};
    for (std::uint64_t round = takes_turns ? first_round : work_limit; may_go_on(round);
         round *= 2) {
      status = search(state, horizon, {infinite, infinite}, 0);
      if constexpr (takes_turns) {
        if (!status.is_solved() && may_go_on(depth_first_share * round)) {
          status = search_depth_first(state, horizon, 0);
        }
      }
      if (status.is_solved() || has_overflowed_ || !takes_turns) break;
    }
    if (!status.is_solved()) return std::nullopt;
    return Proof<Move>{status.numbers[proof] == 0, status.moves, root_move_};
  }

 private:
  /// A node's proof number and disproof number. In the usual notation, `phi` indexes the one that
  /// the mover wants to bring to 0, and `delta` the other.
  using ProofNumbers = std::array<std::uint32_t, 2>;
  static constexpr int proof = 0;
  static constexpr int disproof = 1;
  static constexpr std::uint32_t infinite = 1 << 30;
  static constexpr std::uint64_t work_between_checks = stop_interval<G>(1 << 11);

  static constexpr bool takes_turns = hooks::HoldLock<G> && !LoopingGame<G>;
  static constexpr std::uint64_t first_round = 256;
  static constexpr std::uint64_t depth_first_share = 8;  ///< Its work, for each unit of df-pn's.

  struct Status {
    ProofNumbers numbers;
    int moves = 0;  ///< Once solved, as in `Proof`.

    static Status proved(int moves) { return {{0, infinite}, moves}; }
    static Status disproved(int moves) { return {{infinite, 0}, moves}; }
    bool is_solved() const { return numbers[proof] == 0 || numbers[disproof] == 0; }
  };

  struct Child {
    State state;
    Status status;
    Move move;
  };

  struct Entry {
    State state{};
    ProofNumbers numbers{};
    std::uint32_t work = 0;
    std::int16_t horizon = 0;  ///< The horizon for which `numbers` holds.
    std::int16_t won_within = -1;
    std::int16_t no_win_within = 0;
    std::int16_t prover = 0;
  };

  /// Searches until the node is solved, or one of its numbers reaches its threshold.
  Status search(const State& state, int horizon, ProofNumbers threshold, int depth) {
    const std::uint64_t work_before = work_;
    const std::size_t first = children_.size();
    const int next_horizon = horizon == no_horizon ? no_horizon : horizon - 1;
    const int phi = game_.to_move(state) == prover_ ? proof : disproof;
    const int delta = 1 - phi;
    if (!expand(state, next_horizon, phi, depth)) {
      children_.resize(first);
      return {{1, 1}};
    }
    for (;;) {
      const auto [status, best, second_best] = select_child(first, phi);
      if (halted_ || status.numbers[proof] >= threshold[proof] ||
          status.numbers[disproof] >= threshold[disproof]) {
        if (depth == 0) root_move_ = children_[best].move;
        children_.resize(first);
        store(state, horizon, status, work_ - work_before);
        return status;
      }
      const Child child = children_[best];
      ProofNumbers child_threshold{};
      // The 1 + epsilon trick, with epsilon = 1/2: fewer switches between siblings.
      child_threshold[phi] = std::min(threshold[phi], second_best + second_best / 2 + 1);
      child_threshold[delta] =
          threshold[delta] - (status.numbers[delta] - child.status.numbers[delta]);
      const Status found = search(child.state, next_horizon, child_threshold, depth + 1);
      children_[best].status = found;
    }
  }

  /// Searches each child until it is solved, those with the best history first.
  Status search_depth_first(const State& state, int horizon, int depth) {
    const std::uint64_t work_before = work_;
    const std::size_t first = children_.size();
    const int next_horizon = horizon == no_horizon ? no_horizon : horizon - 1;
    const Player mover = game_.to_move(state);
    const int phi = mover == prover_ ? proof : disproof;
    const bool fits = expand(state, next_horizon, phi, depth);
    const auto promise = [&](const Child& child) {
      return child.status.is_solved() ? -1
                                      : history_->success_rate(prover_, mover, key_of(child.move));
    };
    std::vector<std::size_t> tried;
    std::uint64_t last_work = 0;
    while (!halted_ && !select_child(first, phi).status.is_solved()) {
      const auto best =
          std::ranges::max_element(children_.begin() + first, children_.end(), {}, promise);
      const std::size_t index = tried.emplace_back(best - children_.begin());
      const std::uint64_t began = work_;
      const State next = best->state;
      // The search of an earlier child may have solved this one.
      Status found = initial_status(next, next_horizon);
      if (!found.is_solved()) found = search_depth_first(next, next_horizon, depth + 1);
      children_[index].status = found;
      last_work = work_ - began + 1;
    }

    const Selection chosen = fits ? select_child(first, phi) : Selection{{{1, 1}}, first, 0};
    if (chosen.status.is_solved()) {
      if (depth == 0) root_move_ = children_[chosen.best].move;
      store(state, horizon, chosen.status, work_ - work_before);
    }
    if (chosen.status.numbers[phi] == 0) {
      for (const std::size_t index : tried) {
        history_->add(prover_, mover, key_of(children_[index].move), index == chosen.best,
                      last_work);
      }
    }
    children_.resize(first);
    return chosen.status;
  }

  /// Generates the children, stopping at one that solves the node for the mover. False on an
  /// overflow.
  [[gnu::flatten]] bool expand(const State& state, int horizon, int phi, int depth) {
    bool fits = depth < max_proof_depth;
    game_.for_each_move(state, [&](Move move) {
      fits = fits && children_.size() < std::min<std::size_t>(max_children_, max_listed_moves);
      if (!fits) return false;
      const State next = game_.after(state, move);
      children_.push_back({next, initial_status(next, horizon), move});
      if (++work_ % work_between_checks == 0 && stop_->requested()) halted_ = true;
      return children_.back().status.numbers[phi] != 0;
    });
    has_overflowed_ = has_overflowed_ || !fits;
    halted_ = halted_ || !fits || work_ >= work_limit_;
    return fits;
  }

  /// A new child's status: from the rules, the oracle or the table, or else initialised by
  /// mobility.
  Status initial_status(const State& state, int horizon) {
    if (is_over(game_, state)) {
      return game_.winner(state) == prover_ ? Status::proved(0) : Status::disproved(no_horizon);
    }
    const bool proving = game_.to_move(state) == prover_;
    if (const std::optional<Exact> exact = probe(state)) {
      if (exact->value != (proving ? 1 : -1)) return Status::disproved(no_horizon);
      has_used_oracle_ = true;
      return Status::proved(0);
    }
    if (horizon == 0) return Status::disproved(0);
    if (const Entry* entry = find(state)) {
      if (entry->won_within >= 0 && entry->won_within <= horizon) {
        return Status::proved(entry->won_within);
      }
      if (entry->no_win_within >= horizon) return Status::disproved(entry->no_win_within);
      if (entry->horizon == horizon) return {entry->numbers};
    }
    const auto moves =
        static_cast<std::uint32_t>(std::min(count_moves(game_, state), max_listed_moves));
    return {proving ? ProofNumbers{1, moves} : ProofNumbers{moves, 1}};
  }

  struct Selection {
    Status status;
    std::size_t best;
    std::uint32_t second_best;
  };

  /// Backs up the children's numbers, and selects the most-proving child. A sum would count
  /// transpositions many times, so this uses weak proof numbers (WPNS): the largest, plus one for
  /// each other unsolved child.
  Selection select_child(std::size_t first, int phi) const {
    std::size_t best = first;
    std::uint32_t second_best = infinite;
    std::uint32_t largest = 0;
    std::uint32_t unsolved = 0;
    const auto order = [&](std::size_t index) {
      const Status& status = children_[index].status;
      return std::pair(status.numbers[phi], phi == proof ? status.moves : -status.moves);
    };
    for (std::size_t index = first; index < children_.size(); ++index) {
      const ProofNumbers& numbers = children_[index].status.numbers;
      largest = std::max(largest, numbers[1 - phi]);
      unsolved += numbers[1 - phi] != 0;
      if (index == first) continue;
      const std::size_t other = order(index) < order(best) ? std::exchange(best, index) : index;
      second_best = std::min(second_best, children_[other].status.numbers[phi]);
    }
    Status status = children_[best].status;
    if (status.is_solved()) {
      status.moves = std::min(status.moves + 1, no_horizon);
    } else {
      status.numbers[1 - phi] = std::min(largest + unsolved - 1, infinite - 1);
    }
    return {status, best, second_best};
  }

  std::uint64_t hash(const State& state, Player prover) const {
    return hash_of(game_.hash(state) + prover);
  }

  /// A game without a hash is searched without a transposition table.
  Entry* find(const State& state) {
    if constexpr (HashedGame<G>) {
      return table_.find(hash(state, prover_), [&](const Entry& entry) {
        return entry.state == state && entry.prover == prover_;
      });
    } else {
      return nullptr;
    }
  }

  void store(const State& state, int horizon, const Status& status, std::uint64_t work) {
    if constexpr (HashedGame<G>) {
      Entry fresh{.state = state, .prover = static_cast<std::int16_t>(prover_)};
      Entry* const known = find(state);
      Entry& entry = known != nullptr ? *known : fresh;
      entry.work = static_cast<std::uint32_t>(std::min<std::uint64_t>(entry.work + work, infinite));
      const auto moves = static_cast<std::int16_t>(status.moves);
      if (status.numbers[proof] == 0) {
        entry.won_within = entry.won_within < 0 ? moves : std::min(entry.won_within, moves);
      } else if (status.numbers[disproof] == 0) {
        entry.no_win_within = std::max(entry.no_win_within, moves);
      } else {
        entry.numbers = status.numbers;
        entry.horizon = static_cast<std::int16_t>(horizon);
      }
      if (known != nullptr) return;
      table_.insert(hash(state, prover_), fresh,
                    [this](const Entry& old) { return hash(old.state, old.prover); });
    }
  }

  const G& game_;
  const Expert& expert_;
  std::size_t max_children_;
  ProofTable<Entry> table_;
  std::vector<Child> children_;  ///< The children of all nodes on the current path.
  std::optional<ProofHistory> history_ = takes_turns ? std::optional(ProofHistory()) : std::nullopt;
  std::optional<Move> root_move_;
  Player prover_ = 0;
  const Stop* stop_ = nullptr;
  std::uint64_t work_ = 0;
  std::uint64_t work_limit_ = 0;
  bool halted_ = false;
  bool has_overflowed_ = false;
  bool has_used_oracle_ = false;
};

}  // namespace games::detail
