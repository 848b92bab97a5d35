#pragma once

// The paratrooper's solver: a depth-first AND/OR search with relevance zones. Each proved win
// returns a zone, outside which noughts make no difference. The guards' turn is one choice of an
// unordered pair, and a pair is tried only if it meets the zone of every refutation so far (the
// must-play region, as in Hex solvers). docs/solving.md justifies each kind of pruning. The network
// only orders the moves, so no result depends on it.

#include <algorithm>
#include <cstdint>
#include <limits>
#include <optional>
#include <vector>

#include <games/core/stop.hpp>
#include <games/search/proof_table.hpp>

#include "engines/paratrooper/growth.hpp"
#include "engines/paratrooper/refutations.hpp"
#include "engines/paratrooper/strategy_cache.hpp"
#include "engines/paratrooper/symmetry.hpp"

namespace games::detail::paratrooper_search {

/// A cross, or a pair of noughts. Moves are searched in ascending order.
struct OrderedMove {
  float order;
  int cell;
  int other_cell = no_cell;
  bool likely_wins = false;

  auto operator<=>(const OrderedMove&) const = default;
};

template <int Words, class Growth>
class ZoneSearch {
 public:
  using Cells = Bits<Words>;

  ZoneSearch(const BasicParatrooper<Words>& game, std::size_t memory)
      : growth_{game}, table_(memory / 4 * 3), strategies_(memory / 8) {}

  /// The number of positions generated so far.
  std::uint64_t work() const { return work_; }

  /// Can the paratrooper make the game last `moves` more moves, whatever `turns` is? Gives nothing
  /// on a stop, or when `work()` reaches `work_limit`.
  std::optional<ZoneResult<Words>> lasts(const Position<Words>& position, int noughts_left,
                                         int moves, std::uint64_t work_limit, const Stop& stop) {
    if (work_ >= work_limit || stop.requested()) return std::nullopt;
    work_limit_ = work_limit;
    stop_ = &stop;
    moves_.clear();
    symmetries_ = symmetries_of(growth_.game, position, std::numeric_limits<Group>::digits - 1);
    const Group all = bit(static_cast<int>(symmetries_.size())) - 1;
    const Goal<Words> goal = growth_.goal(position, moves);
    try {
      return noughts_left == 0 ? search_cross(goal, all, {})
                               : search_noughts(goal, noughts_left, all, {}, false);
    } catch (const Stopped&) {
      return std::nullopt;
    }
  }

 private:
  /// A set of indices into `symmetries_`.
  using Group = std::uint64_t;

  /// Above this `expected_margin`, the paratrooper is expected to win.
  static constexpr float likely_win_margin = 1;
  static constexpr std::uint64_t work_between_checks = 256;

  /// A transposition table entry: a need of up to `met` can be met, and one of `unmet` or more
  /// cannot.
  struct Entry {
    Position<Words> position{};
    Cells zone{};  ///< With `cell`, the result of the proof for `met`.
    std::uint16_t work = 0;
    std::int16_t met = 0;
    std::int16_t unmet = std::numeric_limits<std::int16_t>::max();
    std::int16_t cell = no_cell;
  };

  void count_node() {
    ++work_;
    if (work_ % work_between_checks == 0 && (work_ >= work_limit_ || stop_->requested())) {
      throw Stopped();
    }
  }

  float evaluate(const Goal<Words>& goal, int noughts_left) {
    count_node();
    return expected_margin(growth_, goal, noughts_left);
  }

  /// The symmetries of `group` that preserve the position.
  Group stabilizer(Group group, const Position<Words>& position) const {
    for (Group left = group; left != 0;) {
      const int index = pop_lowest(left);
      if (!symmetries_[index].preserves(position)) group &= ~bit(index);
    }
    return group;
  }

  Entry* find(const Position<Words>& position) {
    return table_.find(position.hash(),
                       [&](const Entry& entry) { return entry.position == position; });
  }

  void store(const Goal<Words>& goal, const ZoneResult<Words>& result, std::uint64_t work) {
    Entry fresh{goal.position};
    Entry* const known = find(goal.position);
    Entry& entry = known != nullptr ? *known : fresh;
    entry.work = static_cast<std::uint16_t>(std::min<std::uint64_t>(entry.work + work + 1, 0xFFFF));
    (result.lasts ? entry.met : entry.unmet) = static_cast<std::int16_t>(goal.need);
    if (result.lasts) {
      entry.zone = result.zone;
      entry.cell = static_cast<std::int16_t>(result.cell);
    }
    if (known != nullptr) return;
    table_.insert(goal.position.hash(), fresh,
                  [](const Entry& old) { return old.position.hash(); });
  }

  /// An OR node: the paratrooper's turn. `used` is the parent's zone so far.
  ZoneResult<Words> search_cross(Goal<Words> goal, Group group, const Cells& used) {
    count_node();
    if (const auto result = growth_.static_result(goal, 0, used)) return *result;
    for (const int cell : goal.position.open) {
      const auto reply = growth_.static_result(growth_.after_cross(goal, cell), 2, used);
      if (reply && reply->lasts) return {true, reply->zone | Cells::of(cell), cell};
    }
    growth_.drop_irrelevant_cells(goal, 0);
    if (const Entry* entry = find(goal.position)) {
      if (goal.need <= entry->met) return {true, entry->zone, entry->cell};
      if (goal.need >= entry->unmet) return {};
    }
    for (const int cell : goal.position.open) {
      if (const auto* strategy = strategies_.find(goal.position, cell, goal.need))
        return {true, strategy->zone, cell};
    }
    const std::uint64_t work_before = work_;
    group = stabilizer(group, goal.position);
    const std::size_t first = moves_.size();
    order_crosses(goal, group);
    ZoneResult<Words> result;
    for (std::size_t at = first; at < moves_.size() && !result.lasts; ++at) {
      const OrderedMove move = moves_[at];
      const auto reply =
          search_noughts(growth_.after_cross(goal, move.cell), 2, group, used, move.likely_wins);
      if (reply.lasts) result = {true, reply.zone | Cells::of(move.cell), move.cell};
    }
    moves_.resize(first);
    if (result.lasts)
      strategies_.add(growth_.strategy(goal.position, result), result.cell, goal.need);
    store(goal, result, work_ - work_before);
    return result;
  }

  void order_crosses(const Goal<Words>& goal, Group group) {
    const std::size_t first = moves_.size();
    Cells symmetric;
    for (const int cell : candidates(growth_, goal.position, 0)) {
      const Cells self = Cells::of(cell);
      if (symmetric.intersects(self)) continue;
      for (Group left = group; left != 0;) symmetric |= symmetries_[pop_lowest(left)](self);
      const Goal<Words> next = growth_.after_cross(goal, cell);
      const float margin = evaluate(next, 2);
      const bool likely_wins = margin > likely_win_margin;
      // Among the crosses that are likely to win, those that gain most have the shortest proofs.
      const auto gain_bonus = static_cast<float>(likely_wins ? 2 * (goal.need - next.need) : 0);
      moves_.push_back({.order = -margin - gain_bonus, .cell = cell, .likely_wins = likely_wins});
    }
    std::sort(moves_.begin() + first, moves_.end());
  }

  /// An AND node: the guards' turn, with `count` noughts left to play.
  ZoneResult<Words> search_noughts(Goal<Words> goal, int count, Group group, const Cells& used,
                                   bool likely_wins) {
    if (const auto result = growth_.static_result(goal, count, used)) return *result;
    growth_.drop_irrelevant_cells(goal, count);
    if (const auto result = growth_.static_result(goal, count, used)) return *result;
    group = stabilizer(group, goal.position);
    Refutations<Words> refutations(refutations_);
    ZoneResult<Words> defended;
    const auto try_defence = [&](const Cells& noughts) {
      if (refutations.rule_out(noughts)) return false;
      const auto reply =
          search_cross(growth_.after_noughts(goal, noughts, count), group, refutations.zone());
      if (reply.lasts) add_refutations(goal.position, noughts, reply, group, refutations);
      if (!reply.lasts && !noughts.empty()) defended.cell = noughts.first();
      return !reply.lasts;
    };
    // If the guards are likely to lose, try a null move first: its zone rules out most pairs.
    if (likely_wins ? try_defence({}) : count == 2 && try_likely_pairs(goal, try_defence))
      return defended;
    if (try_all_noughts(goal.position, count, refutations, try_defence)) return defended;
    return {true, with_dominators(goal.position, refutations.zone())};
  }

  void add_refutations(const Position<Words>& position, const Cells& noughts,
                       const ZoneResult<Words>& reply, Group group,
                       Refutations<Words>& refutations) const {
    Cells helpful_noughts = noughts & growth_.helpful_noughts(position);
    // The reply would have opened its neighbours anyway, so it does not rely on noughts there.
    if (reply.cell != no_cell) helpful_noughts -= growth_.game.neighbours(reply.cell);
    refutations.add({reply.zone, helpful_noughts});
    while (group != 0) {
      const Symmetry<Words>& symmetry = symmetries_[pop_lowest(group)];
      refutations.add({symmetry(reply.zone), symmetry(helpful_noughts)});
    }
  }

  /// Tries pairs near the open cells, best first, until `try_defence` succeeds.
  template <class TryDefence>
  bool try_likely_pairs(const Goal<Words>& goal, const TryDefence& try_defence) {
    const std::size_t first = moves_.size();
    Cells paired;
    for (const int cell : candidates(growth_, goal.position, 2)) {
      const Goal<Words> half = growth_.after_noughts(goal, Cells::of(cell), 1);
      for (const int other : candidates(growth_, half.position, 1) - paired) {
        const float margin = evaluate(growth_.after_noughts(half, Cells::of(other), 1), 0);
        moves_.push_back({margin, cell, other});
      }
      paired.insert(cell);
    }
    std::sort(moves_.begin() + first, moves_.end());
    bool found = false;
    for (std::size_t at = first; at < moves_.size() && !found; ++at) {
      found = try_defence(Cells::of(moves_[at].cell) | Cells::of(moves_[at].other_cell));
    }
    moves_.resize(first);
    return found;
  }

  /// Tries every choice of `count` noughts in which none is dominated by a cell left empty.
  template <class TryDefence>
  bool try_all_noughts(const Position<Words>& position, int count,
                       const Refutations<Words>& refutations, const TryDefence& try_defence) const {
    Cells undominated;
    Cells dominated_once;
    for (const int cell : position.cells()) {
      const int dominators = growth_.dominators(position, cell).size();
      if (dominators <= 1) (dominators == 0 ? undominated : dominated_once).insert(cell);
    }
    for (const Cells& part : {position.open, position.closed}) {
      for (const int cell : undominated& part) {
        undominated.erase(cell);
        if (count == 1 && try_defence(Cells::of(cell))) return true;
        if (count == 1) continue;
        for (const Cells& others : {undominated & position.open, undominated & position.closed}) {
          for (Cells left = others; !(left = refutations.partners(cell, left)).empty();) {
            const Cells other = Cells::of(left.first());
            if (try_defence(Cells::of(cell) | other)) return true;
            left -= other;
          }
        }
      }
    }
    if (count == 1) return false;
    for (const int cell : dominated_once) {
      if (try_defence(Cells::of(cell) | growth_.dominators(position, cell))) return true;
    }
    return false;
  }

  /// Extends a zone to cover the dominated noughts that were not tried: the paratrooper answers one
  /// by drawing on a cell that dominates it.
  Cells with_dominators(const Position<Words>& position, Cells zone) const {
    for (Cells added = zone; !added.empty(); zone |= added) {
      Cells more;
      for (const int cell : added& position.cells()) more |= growth_.dominators(position, cell);
      added = more - zone;
    }
    return zone;
  }

  Growth growth_;
  ProofTable<Entry> table_;
  StrategyCache<Words> strategies_;
  std::vector<Symmetry<Words>> symmetries_;  ///< Of the root.
  std::vector<Refutation<Words>> refutations_;
  std::vector<OrderedMove> moves_;  ///< The move lists of all nodes on the current path.
  const Stop* stop_ = nullptr;
  std::uint64_t work_ = 0;
  std::uint64_t work_limit_ = 0;
};

}  // namespace games::detail::paratrooper_search
