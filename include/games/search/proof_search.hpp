#pragma once

// Depth-first proof-number search. It answers one question: can this player force a win within so
// many moves? The horizon is part of the question, so an answer never depends on the path, and
// games that loop need no special care.

#include <algorithm>
#include <array>
#include <cstdint>
#include <limits>
#include <optional>
#include <vector>

#include <games/core/knowledge.hpp>
#include <games/core/moves.hpp>
#include <games/core/stop.hpp>
#include <games/search/expert.hpp>
#include <games/search/proof_table.hpp>

namespace games::detail {

/// As a horizon, none.
inline constexpr int forever = std::numeric_limits<std::int16_t>::max();

/// Deeper than this, recursion could overflow a small stack.
inline constexpr int max_proof_depth = 1000;

template <class Move>
struct Proof {
  bool won;
  /// If won, the win takes at most this many moves; if not, none takes this many or fewer. Both
  /// count up to the end, or to a position that the oracle knows.
  int moves;
  std::optional<Move> move;  ///< The mover's best, towards that result or against it.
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

  /// The positions made so far.
  std::uint64_t work() const { return work_; }
  std::size_t bytes() const { return table_.bytes() + children_.capacity() * sizeof(Child); }
  bool has_used_oracle() const { return has_used_oracle_; }

  /// Whether some line was too long, or had too many moves on it, to be followed.
  bool has_overflowed() const { return has_overflowed_; }

  std::optional<Exact> probe([[maybe_unused]] const State& state) const {
    if constexpr (Oracle<Expert, G>) {
      return expert_.probe(game_, state);
    } else {
      return std::nullopt;
    }
  }

  /// Gives nothing on a stop, on an overflow, or when `work()` reaches `work_limit`. What it has
  /// learnt by then serves the next call.
  std::optional<Proof<Move>> prove(const State& state, Player prover, int horizon,
                                   std::uint64_t work_limit, const Stop& stop) {
    if (is_over(game_, state)) {
      const bool won = game_.winner(state) == prover;
      return Proof<Move>{won, won ? 0 : forever, std::nullopt};
    }
    if (horizon <= 0) return Proof<Move>{false, 0, std::nullopt};
    prover_ = prover;
    work_limit_ = work_limit;
    stop_ = &stop;
    halted_ = work_ >= work_limit || stop.requested();
    if (halted_) return std::nullopt;
    const Status status = search(state, horizon, {infinite, infinite}, 0);
    if (!status.is_settled()) return std::nullopt;
    return Proof<Move>{status.cost[proof] == 0, status.moves, root_move_};
  }

 private:
  /// Estimates of the work left: to prove the win, and to disprove it.
  using Costs = std::array<std::uint32_t, 2>;
  static constexpr int proof = 0;
  static constexpr int disproof = 1;
  static constexpr std::uint32_t infinite = 1 << 30;
  static constexpr std::uint64_t work_between_checks = 1 << 11;

  struct Status {
    Costs cost;
    int moves = 0;  ///< Once settled, as in `Proof`.

    static Status won(int moves) { return {{0, infinite}, moves}; }
    static Status safe(int moves) { return {{infinite, 0}, moves}; }
    bool is_settled() const { return cost[proof] == 0 || cost[disproof] == 0; }
  };

  struct Child {
    State state;
    Status status;
    Move move;
  };

  struct Entry {
    State state{};
    Costs cost{};
    std::uint32_t work = 0;
    std::int16_t horizon = 0;  ///< That `cost` is for.
    std::int16_t won_within = -1;
    std::int16_t safe_within = 0;
    std::int16_t prover = 0;
  };

  /// Searches until the position is settled, or one of its costs reaches its limit.
  Status search(const State& state, int horizon, Costs limit, int depth) {
    const std::uint64_t work_before = work_;
    const std::size_t first = children_.size();
    const int next_horizon = horizon == forever ? forever : horizon - 1;
    const int mine = game_.to_move(state) == prover_ ? proof : disproof;
    const int theirs = 1 - mine;
    if (!expand(state, next_horizon, mine, depth)) {
      children_.resize(first);
      return {{1, 1}};
    }
    for (;;) {
      const auto [status, best, second_cost] = survey(first, mine);
      if (halted_ || status.cost[proof] >= limit[proof] ||
          status.cost[disproof] >= limit[disproof]) {
        if (depth == 0) root_move_ = children_[best].move;
        children_.resize(first);
        remember(state, horizon, status, work_ - work_before);
        return status;
      }
      const Child child = children_[best];
      Costs child_limit{};
      // Going well past the runner-up saves switching back and forth.
      child_limit[mine] = std::min(limit[mine], second_cost + second_cost / 2 + 1);
      child_limit[theirs] = limit[theirs] - (status.cost[theirs] - child.status.cost[theirs]);
      const Status found = search(child.state, next_horizon, child_limit, depth + 1);
      children_[best].status = found;
    }
  }

  /// Lists the children, up to one that gives the mover what it wants. False on an overflow.
  bool expand(const State& state, int horizon, int mine, int depth) {
    bool fits = depth < max_proof_depth;
    game_.for_each_move(state, [&](Move move) {
      fits = fits && children_.size() < std::min<std::size_t>(max_children_, max_listed_moves);
      if (!fits) return false;
      const State next = game_.after(state, move);
      children_.push_back({next, first_sight(next, horizon), move});
      if (++work_ % work_between_checks == 0 && stop_->requested()) halted_ = true;
      return children_.back().status.cost[mine] != 0;
    });
    has_overflowed_ = has_overflowed_ || !fits;
    halted_ = halted_ || !fits || work_ >= work_limit_;
    return fits;
  }

  Status first_sight(const State& state, int horizon) {
    if (is_over(game_, state)) {
      return game_.winner(state) == prover_ ? Status::won(0) : Status::safe(forever);
    }
    const bool proving = game_.to_move(state) == prover_;
    if (const std::optional<Exact> exact = probe(state)) {
      if (exact->value != (proving ? 1 : -1)) return Status::safe(forever);
      has_used_oracle_ = true;
      return Status::won(0);
    }
    if (horizon == 0) return Status::safe(0);
    if (const Entry* entry = find(state)) {
      if (entry->won_within >= 0 && entry->won_within <= horizon) {
        return Status::won(entry->won_within);
      }
      if (entry->safe_within >= horizon) return Status::safe(entry->safe_within);
      if (entry->horizon == horizon) return {entry->cost};
    }
    const auto moves =
        static_cast<std::uint32_t>(std::min(count_moves(game_, state), max_listed_moves));
    return {proving ? Costs{1, moves} : Costs{moves, 1}};
  }

  struct Survey {
    Status status;
    std::size_t best;
    std::uint32_t second_cost;
  };

  /// The mover needs one child, and its opponent all. A sum would count shared descendants again
  /// and again, so the cost of all is the largest, plus one for each other open child.
  Survey survey(std::size_t first, int mine) const {
    std::size_t best = first;
    std::uint32_t second_cost = infinite;
    std::uint32_t largest = 0;
    std::uint32_t open = 0;
    const auto order = [&](std::size_t index) {
      const Status& status = children_[index].status;
      return std::pair(status.cost[mine], mine == proof ? status.moves : -status.moves);
    };
    for (std::size_t index = first; index < children_.size(); ++index) {
      const Costs& cost = children_[index].status.cost;
      largest = std::max(largest, cost[1 - mine]);
      open += cost[1 - mine] != 0;
      if (index == first) continue;
      const std::size_t loser = order(index) < order(best) ? std::exchange(best, index) : index;
      second_cost = std::min(second_cost, children_[loser].status.cost[mine]);
    }
    Status status = children_[best].status;
    if (status.is_settled()) {
      status.moves = std::min(status.moves + 1, forever);
    } else {
      status.cost[1 - mine] = std::min(largest + open - 1, infinite - 1);
    }
    return {status, best, second_cost};
  }

  std::uint64_t hash(const State& state, Player prover) const {
    return hash_of(game_.hash(state) + prover);
  }

  /// A game without a hash is searched without a table.
  Entry* find(const State& state) {
    if constexpr (HashedGame<G>) {
      return table_.find(hash(state, prover_), [&](const Entry& entry) {
        return entry.state == state && entry.prover == prover_;
      });
    } else {
      return nullptr;
    }
  }

  void remember(const State& state, int horizon, const Status& status, std::uint64_t work) {
    if constexpr (HashedGame<G>) {
      Entry fresh{.state = state, .prover = static_cast<std::int16_t>(prover_)};
      Entry* const known = find(state);
      Entry& entry = known != nullptr ? *known : fresh;
      entry.work = static_cast<std::uint32_t>(std::min<std::uint64_t>(entry.work + work, infinite));
      const auto moves = static_cast<std::int16_t>(status.moves);
      if (status.cost[proof] == 0) {
        entry.won_within = entry.won_within < 0 ? moves : std::min(entry.won_within, moves);
      } else if (status.cost[disproof] == 0) {
        entry.safe_within = std::max(entry.safe_within, moves);
      } else {
        entry.cost = status.cost;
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
  std::vector<Child> children_;  ///< Of every position on the current line.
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
