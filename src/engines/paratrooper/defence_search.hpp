#pragma once

// Looks for a win of the guards, by iterative widening: they try only their best few pairs of
// noughts, while the paratrooper tries every cross. So a success is a proof, and a failure proves
// nothing. It is far cheaper to give up on a pair than to refute it.

#include <algorithm>
#include <cstdint>
#include <optional>
#include <utility>

#include "engines/paratrooper/search_context.hpp"

namespace games::detail::paratrooper_search {

template <int Words, class Growth>
class DefenceSearch {
 public:
  using Cells = Bits<Words>;

  explicit DefenceSearch(SearchContext<Words, Growth>& context)
      : context_(context), growth_(context.growth) {}

  /// Two noughts that are proved to win, if any are found. `goal` has been through `simplify`.
  /// The width sets how many pairs are tried, and how bad they may look.
  std::optional<Cells> find_pair(const Goal<Words>& goal, Group group, int max_width) {
    for (width_ = 1; width_ <= max_width; ++width_) {
      if (const auto pair = try_best_pairs(goal, group)) return pair;
    }
    return std::nullopt;
  }

 private:
  using Entry = typename SearchContext<Words, Growth>::Entry;

  /// A pair with a margin below this is tried before any others are evaluated.
  static constexpr float safe_margin = -2;

  bool defends(Goal<Words> goal, Group group) {
    if (const auto result = context_.simplify(goal, 2, {})) return !result->lasts;
    return try_best_pairs(goal, context_.stabilizer(group, goal.position)).has_value();
  }

  std::optional<Cells> try_best_pairs(const Goal<Words>& goal, Group group) {
    auto& moves = context_.moves;
    const std::size_t singles = moves.size();
    for (const int cell : candidates(growth_, goal.position, 2)) {
      moves.push_back(
          {context_.evaluate(growth_.after_noughts(goal, Cells::of(cell), 1), 1), cell});
    }
    keep_best(singles, width_ + 2);
    const std::size_t pairs = moves.size();
    std::optional<Cells> found;
    Cells tried;
    const auto try_pair = [&](const OrderedMove& move) {
      const Cells pair = Cells::of(move.cell) | Cells::of(move.other_cell);
      if (pair == std::exchange(tried, pair)) return;
      if (answers_every_cross(growth_.after_noughts(goal, pair, 2), group)) found = pair;
    };
    Cells paired;
    for (std::size_t at = singles; at < pairs && !found; ++at) {
      const int cell = moves[at].cell;
      const Goal<Words> half = growth_.after_noughts(goal, Cells::of(cell), 1);
      for (const int other : candidates(growth_, half.position, 1) - paired) {
        const Goal<Words> next = growth_.after_noughts(half, Cells::of(other), 1);
        moves.push_back({context_.evaluate(next, 0), cell, other});
      }
      paired.insert(cell);
      if (at > singles || moves.size() == pairs) continue;
      context_.sort_from(pairs);
      if (moves[pairs].order < safe_margin) try_pair(moves[pairs]);
    }
    if (!found) keep_best(pairs, 2 * width_ + 1);
    const auto max_margin = static_cast<float>(width_ + 1);
    for (std::size_t at = pairs; at < moves.size() && !found && moves[at].order < max_margin;
         ++at) {
      try_pair(moves[at]);
    }
    moves.resize(singles);
    return found;
  }

  /// Sorts the moves from `first` on, and keeps `count`. Equal margins nearly always come from
  /// symmetric moves, so only one of each is kept.
  void keep_best(std::size_t first, int count) {
    auto& moves = context_.moves;
    context_.sort_from(first);
    const auto end = std::unique(moves.begin() + static_cast<std::ptrdiff_t>(first), moves.end(),
                                 [](const auto& a, const auto& b) { return a.order == b.order; });
    moves.resize(std::min<std::size_t>(end - moves.begin(), first + count));
  }

  bool answers_every_cross(Goal<Words> goal, Group group) {
    context_.count_node();
    if (const auto result = context_.quick_result(goal, {})) return !result->lasts;
    growth_.drop_irrelevant_cells(goal, 0);
    if (const Entry* entry = context_.find(goal.position)) {
      if (goal.need >= entry->unmet) return true;
      if (goal.need <= entry->met) return false;
      if (goal.need <= entry->undefended && width_ <= entry->width) return false;
    }
    const std::uint64_t work_before = context_.work();
    group = context_.stabilizer(group, goal.position);
    const std::size_t first = context_.moves.size();
    context_.order_crosses(goal, group);
    bool holds = true;
    for (std::size_t at = first; at < context_.moves.size() && holds; ++at) {
      holds = defends(growth_.after_cross(goal, context_.moves[at].cell), group);
    }
    context_.moves.resize(first);
    context_.store(goal.position, context_.work() - work_before, [&](Entry& entry) {
      (holds ? entry.unmet : entry.undefended) = static_cast<std::int16_t>(goal.need);
      if (!holds) entry.width = static_cast<std::int16_t>(width_);
    });
    return holds;
  }

  SearchContext<Words, Growth>& context_;
  const Growth& growth_;
  int width_ = 0;
};

}  // namespace games::detail::paratrooper_search
