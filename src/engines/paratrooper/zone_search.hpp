#pragma once

// The paratrooper's own proof search. It differs from the generic one in what a proof returns: a
// zone, outside which noughts are useless. The guards' turn is one choice of an unordered pair, and
// a pair is tried only if it enters the zone of every refutation so far. docs/solving.md states the
// arguments. The network only orders the moves, so no result depends on it.

#include <algorithm>
#include <cstdint>
#include <limits>
#include <optional>
#include <vector>

#include <games/core/stop.hpp>
#include <games/search/proof_table.hpp>

#include "engines/paratrooper/growth.hpp"
#include "engines/paratrooper/plans.hpp"
#include "engines/paratrooper/refutations.hpp"
#include "engines/paratrooper/symmetry.hpp"

namespace games::detail::paratrooper_search {

template <int Words, class Growth>
class ZoneSearch {
 public:
  using Cells = Bits<Words>;

  ZoneSearch(const BasicParatrooper<Words>& game, std::size_t memory)
      : growth_{game}, table_(memory / 4 * 3), plans_(memory / 8) {}

  /// The positions made so far.
  std::uint64_t work() const { return work_; }

  /// Can the paratrooper make the game last `moves` more moves, whatever `turns` is? Gives nothing
  /// on a stop, or when `work()` reaches `work_limit`.
  std::optional<Verdict<Words>> lasts(const Front<Words>& front, int noughts_left, int moves,
                                      std::uint64_t work_limit, const Stop& stop) {
    if (work_ >= work_limit || stop.requested()) return std::nullopt;
    work_limit_ = work_limit;
    stop_ = &stop;
    choices_.clear();
    symmetries_ = symmetries_of(growth_.game, front, std::numeric_limits<Group>::digits - 1);
    const Group all = bit(static_cast<int>(symmetries_.size())) - 1;
    const Goal<Words> goal = growth_.goal(front, moves);
    try {
      return noughts_left == 0 ? attack(goal, all, {}) : defend(goal, noughts_left, all, {}, false);
    } catch (const Stopped&) {
      return std::nullopt;
    }
  }

 private:
  /// A set of indices into `symmetries_`.
  using Group = std::uint64_t;

  /// With more promise than this, the guards are not expected to hold.
  static constexpr float safe_margin = 1;
  static constexpr std::uint64_t work_between_checks = 256;

  struct Entry {
    Front<Words> front{};
    Cells zone{};  ///< With `cell`, of the proof that `met` can be met.
    std::uint16_t work = 0;
    std::int16_t met = 0;
    std::int16_t unmet = std::numeric_limits<std::int16_t>::max();
    std::int16_t cell = no_cell;
  };

  struct Choice {
    float order;
    int cell;
    int other_cell = no_cell;
    bool is_safe = false;

    auto operator<=>(const Choice&) const = default;
  };

  void tick() {
    ++work_;
    if (work_ % work_between_checks == 0 && (work_ >= work_limit_ || stop_->requested())) {
      throw Stopped();
    }
  }

  float rate(const Goal<Words>& goal, int noughts_left) {
    tick();
    return promise(growth_, goal, noughts_left);
  }

  Group subgroup(Group group, const Front<Words>& front) const {
    for (Group left = group; left != 0;) {
      const int index = pop_lowest(left);
      if (!symmetries_[index].keeps(front)) group &= ~bit(index);
    }
    return group;
  }

  Entry* find(const Front<Words>& front) {
    return table_.find(front.hash(), [&](const Entry& entry) { return entry.front == front; });
  }

  void remember(const Goal<Words>& goal, const Verdict<Words>& verdict, std::uint64_t work) {
    Entry fresh{goal.front};
    Entry* const known = find(goal.front);
    Entry& entry = known != nullptr ? *known : fresh;
    entry.work = static_cast<std::uint16_t>(std::min<std::uint64_t>(entry.work + work + 1, 0xFFFF));
    (verdict.lasts ? entry.met : entry.unmet) = static_cast<std::int16_t>(goal.need);
    if (verdict.lasts) {
      entry.zone = verdict.zone;
      entry.cell = static_cast<std::int16_t>(verdict.cell);
    }
    if (known != nullptr) return;
    table_.insert(goal.front.hash(), fresh, [](const Entry& old) { return old.front.hash(); });
  }

  /// The paratrooper's turn. `used` is what the zone that this one will join holds already.
  Verdict<Words> attack(Goal<Words> goal, Group group, const Cells& used) {
    tick();
    if (const auto verdict = growth_.glance(goal, 0, used)) return *verdict;
    for (const int cell : goal.front.open) {
      const auto reply = growth_.glance(growth_.after_cross(goal, cell), 2, used);
      if (reply && reply->lasts) return {true, reply->zone | Cells::of(cell), cell};
    }
    growth_.trim(goal, 0);
    if (const Entry* entry = find(goal.front)) {
      if (goal.need <= entry->met) return {true, entry->zone, entry->cell};
      if (goal.need >= entry->unmet) return {};
    }
    for (const int cell : goal.front.open) {
      if (const auto* plan = plans_.find(goal.front, cell, goal.need))
        return {true, plan->zone, cell};
    }
    const std::uint64_t work_before = work_;
    group = subgroup(group, goal.front);
    const std::size_t first = choices_.size();
    list_crosses(goal, group);
    Verdict<Words> verdict;
    for (std::size_t at = first; at < choices_.size() && !verdict.lasts; ++at) {
      const Choice choice = choices_[at];
      const auto reply =
          defend(growth_.after_cross(goal, choice.cell), 2, group, used, choice.is_safe);
      if (reply.lasts) verdict = {true, reply.zone | Cells::of(choice.cell), choice.cell};
    }
    choices_.resize(first);
    if (verdict.lasts) plans_.add(growth_.plan(goal.front, verdict), verdict.cell, goal.need);
    remember(goal, verdict, work_ - work_before);
    return verdict;
  }

  void list_crosses(const Goal<Words>& goal, Group group) {
    const std::size_t first = choices_.size();
    Cells mirrored;
    for (const int cell : candidates(growth_, goal.front, 0)) {
      const Cells self = Cells::of(cell);
      if (mirrored.intersects(self)) continue;
      for (Group left = group; left != 0;) mirrored |= symmetries_[pop_lowest(left)](self);
      const Goal<Words> next = growth_.after_cross(goal, cell);
      const float margin = rate(next, 2);
      const bool is_safe = margin > safe_margin;
      // Of the crosses that should succeed, the greedy ones have the shortest proofs.
      const auto haste = static_cast<float>(is_safe ? 2 * (goal.need - next.need) : 0);
      choices_.push_back({.order = -margin - haste, .cell = cell, .is_safe = is_safe});
    }
    std::sort(choices_.begin() + first, choices_.end());
  }

  /// The guards' turn, or what is left of it.
  Verdict<Words> defend(Goal<Words> goal, int count, Group group, const Cells& used, bool is_safe) {
    if (const auto verdict = growth_.glance(goal, count, used)) return *verdict;
    growth_.trim(goal, count);
    if (const auto verdict = growth_.glance(goal, count, used)) return *verdict;
    group = subgroup(group, goal.front);
    Refutations<Words> refutations(refutations_);
    Verdict<Words> held;
    const auto hold = [&](const Cells& noughts) {
      if (refutations.rule_out(noughts)) return false;
      const auto reply =
          attack(growth_.after_noughts(goal, noughts, count), group, refutations.zone());
      if (reply.lasts) refute(goal.front, noughts, reply, group, refutations);
      if (!reply.lasts && !noughts.empty()) held.cell = noughts.first();
      return !reply.lasts;
    };
    // Where the guards should fail, the quick refutation of a pass rules out most of their pairs.
    if (is_safe ? hold({}) : count == 2 && any_likely_pair(goal, hold)) return held;
    if (any_noughts(goal.front, count, refutations, hold)) return held;
    return {true, with_betters(goal.front, refutations.zone())};
  }

  void refute(const Front<Words>& front, const Cells& noughts, const Verdict<Words>& reply,
              Group group, Refutations<Words>& refutations) const {
    Cells gifts = noughts & growth_.gifts(front);
    if (reply.cell != no_cell) gifts -= growth_.game.neighbours(reply.cell);  // Lit in any case.
    refutations.add({reply.zone, gifts});
    while (group != 0) {
      const Symmetry<Words>& symmetry = symmetries_[pop_lowest(group)];
      refutations.add({symmetry(reply.zone), symmetry(gifts)});
    }
  }

  /// Tries pairs near the front, best first, until `hold` accepts one.
  template <class Hold>
  bool any_likely_pair(const Goal<Words>& goal, const Hold& hold) {
    const std::size_t first = choices_.size();
    Cells paired;
    for (const int cell : candidates(growth_, goal.front, 2)) {
      const Goal<Words> half = growth_.after_noughts(goal, Cells::of(cell), 1);
      for (const int other : candidates(growth_, half.front, 1) - paired) {
        const float margin = rate(growth_.after_noughts(half, Cells::of(other), 1), 0);
        choices_.push_back({margin, cell, other});
      }
      paired.insert(cell);
    }
    std::sort(choices_.begin() + first, choices_.end());
    bool found = false;
    for (std::size_t at = first; at < choices_.size() && !found; ++at) {
      found = hold(Cells::of(choices_[at].cell) | Cells::of(choices_[at].other_cell));
    }
    choices_.resize(first);
    return found;
  }

  /// Tries every choice of `count` noughts in which none could move to a better cell.
  template <class Hold>
  bool any_noughts(const Front<Words>& front, int count, const Refutations<Words>& refutations,
                   const Hold& hold) const {
    Cells unbeaten;
    Cells beaten_once;
    for (const int cell : front.cells()) {
      const int betters = growth_.betters(front, cell).size();
      if (betters <= 1) (betters == 0 ? unbeaten : beaten_once).insert(cell);
    }
    for (const Cells& part : {front.open, front.dark}) {
      for (const int cell : unbeaten& part) {
        unbeaten.erase(cell);
        if (count == 1 && hold(Cells::of(cell))) return true;
        if (count == 1) continue;
        for (const Cells& others : {unbeaten & front.open, unbeaten & front.dark}) {
          for (Cells left = others; !(left = refutations.partners(cell, left)).empty();) {
            const Cells other = Cells::of(left.first());
            if (hold(Cells::of(cell) | other)) return true;
            left -= other;
          }
        }
      }
    }
    if (count == 1) return false;
    for (const int cell : beaten_once) {
      if (hold(Cells::of(cell) | growth_.betters(front, cell))) return true;
    }
    return false;
  }

  /// A nought that was passed over for a better cell is answered by drawing on that cell instead.
  Cells with_betters(const Front<Words>& front, Cells zone) const {
    for (Cells added = zone; !added.empty(); zone |= added) {
      Cells more;
      for (const int cell : added& front.cells()) more |= growth_.betters(front, cell);
      added = more - zone;
    }
    return zone;
  }

  Growth growth_;
  ProofTable<Entry> table_;
  Plans<Words> plans_;
  std::vector<Symmetry<Words>> symmetries_;  ///< Of the position that was asked about.
  std::vector<Refutation<Words>> refutations_;
  std::vector<Choice> choices_;  ///< Of every turn on the current line.
  const Stop* stop_ = nullptr;
  std::uint64_t work_ = 0;
  std::uint64_t work_limit_ = 0;
};

}  // namespace games::detail::paratrooper_search
