#pragma once

// What `ZoneSearch` and `DefenceSearch` share: the transposition table, the symmetries of the root,
// the order of the crosses, and the count of work.

#include <algorithm>
#include <cstdint>
#include <limits>
#include <optional>
#include <vector>

#include <games/core/stop.hpp>
#include <games/search/proof_table.hpp>

#include "engines/paratrooper/growth.hpp"
#include "engines/paratrooper/symmetry.hpp"

namespace games::detail::paratrooper_search {

/// A cross, or a pair of noughts. Moves are searched in ascending order.
struct OrderedMove {
  float order;
  int cell;
  int other_cell = no_cell;
  float margin = 0;  ///< For a cross, the `expected_margin` after it.

  auto operator<=>(const OrderedMove&) const = default;
};

/// A set of the root's symmetries, by their indices.
using Group = std::uint64_t;

/// Above this `expected_margin`, the paratrooper is expected to win.
inline constexpr float likely_win_margin = 1;

template <int Words, class Growth>
class SearchContext {
 public:
  using Cells = Bits<Words>;

  /// A transposition table entry, for the paratrooper's turn: a need of up to `met` can be met, and
  /// one of `unmet` or more cannot.
  struct Entry {
    Position<Words> position{};
    Cells zone{};  ///< With `cell`, the result of the proof for `met`.
    std::uint16_t work = 0;
    std::int16_t met = 0;
    std::int16_t unmet = std::numeric_limits<std::int16_t>::max();
    std::int16_t cell = no_cell;
    std::int16_t undefended = 0;  ///< A need against which `DefenceSearch` failed at `width`.
    std::int16_t width = 0;
  };

  SearchContext(const BasicParatrooper<Words>& game, std::size_t memory)
      : growth{game}, table_(memory) {}

  /// The number of positions generated so far.
  std::uint64_t work() const { return work_; }

  /// Prepares for a search from `root`, and gives all its symmetries.
  Group start(const Position<Words>& root, std::uint64_t work_limit, const Stop& stop) {
    work_limit_ = work_limit;
    stop_ = &stop;
    moves.clear();
    symmetries_ = symmetries_of(growth.game, root, std::numeric_limits<Group>::digits - 1);
    return bit(static_cast<int>(symmetries_.size())) - 1;
  }

  /// Raises `Stopped` on a stop, or at the limit on work.
  void count_node() {
    constexpr std::uint64_t work_between_checks = 256;
    ++work_;
    if (work_ % work_between_checks == 0 && (work_ >= work_limit_ || stop_->requested())) {
      throw Stopped();
    }
  }

  float evaluate(const Goal<Words>& goal, int noughts_left) {
    count_node();
    return expected_margin(growth, goal, noughts_left);
  }

  const Symmetry<Words>& symmetry(int index) const { return symmetries_[index]; }

  /// The symmetries of `group` that preserve the position.
  Group stabilizer(Group group, const Position<Words>& position) const {
    for (Group left = group; left != 0;) {
      const int index = pop_lowest(left);
      if (!symmetries_[index].preserves(position)) group &= ~bit(index);
    }
    return group;
  }

  /// The result on the paratrooper's turn, if it is evident now or after one cross.
  std::optional<ZoneResult<Words>> quick_result(const Goal<Words>& goal, const Cells& used) const {
    if (const auto result = growth.static_result(goal, 0, used)) return result;
    for (const int cell : goal.position.open) {
      const Goal<Words> next = growth.after_cross(goal, cell);
      if (next.need > Growth::max_need_of_last_cross) continue;
      const auto reply = growth.static_result(next, 2, used);
      if (reply && reply->lasts) return {{true, reply->zone | Cells::of(cell), cell}};
    }
    return std::nullopt;
  }

  /// The same on the guards' turn. If there is none, the goal has lost its irrelevant cells.
  std::optional<ZoneResult<Words>> simplify(Goal<Words>& goal, int noughts_left,
                                            const Cells& used) const {
    if (const auto result = growth.static_result(goal, noughts_left, used)) return result;
    growth.drop_irrelevant_cells(goal, noughts_left);
    return growth.static_result(goal, noughts_left, used);
  }

  Entry* find(const Position<Words>& position) {
    return table_.find(position.hash(),
                       [&](const Entry& entry) { return entry.position == position; });
  }

  /// Calls `update` on the position's entry, which is made if there is none.
  template <class Update>
  void store(const Position<Words>& position, std::uint64_t work, Update update) {
    Entry fresh{position};
    Entry* const known = find(position);
    Entry& entry = known != nullptr ? *known : fresh;
    entry.work = static_cast<std::uint16_t>(std::min<std::uint64_t>(entry.work + work + 1, 0xFFFF));
    update(entry);
    if (known != nullptr) return;
    table_.insert(position.hash(), fresh, [](const Entry& old) { return old.position.hash(); });
  }

  /// Appends to `moves`, best first, the crosses that no other dominates or mirrors.
  void order_crosses(const Goal<Words>& goal, Group group) {
    const std::size_t first = moves.size();
    Cells symmetric;
    for (const int cell : candidates(growth, goal.position, 0)) {
      const Cells self = Cells::of(cell);
      if (symmetric.intersects(self)) continue;
      for (Group left = group; left != 0;) symmetric |= symmetries_[pop_lowest(left)](self);
      const Goal<Words> next = growth.after_cross(goal, cell);
      const float margin = evaluate(next, 2);
      // Among the crosses that are likely to win, those that gain most have the shortest proofs.
      const int gain_bonus = margin > likely_win_margin ? 4 * (goal.need - next.need) : 0;
      moves.push_back(
          {.order = -margin - static_cast<float>(gain_bonus), .cell = cell, .margin = margin});
    }
    sort_from(first);
  }

  void sort_from(std::size_t first) {
    std::sort(moves.begin() + static_cast<std::ptrdiff_t>(first), moves.end());
  }

  Growth growth;
  std::vector<OrderedMove> moves;  ///< The move lists of all nodes on the current path.

 private:
  ProofTable<Entry> table_;
  std::vector<Symmetry<Words>> symmetries_;
  const Stop* stop_ = nullptr;
  std::uint64_t work_ = 0;
  std::uint64_t work_limit_ = 0;
};

}  // namespace games::detail::paratrooper_search
