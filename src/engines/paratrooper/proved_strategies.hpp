#pragma once

// How each growth rule stores the paratrooper's proved strategies, and finds one that applies.

#include <algorithm>
#include <array>
#include <cstddef>
#include <optional>
#include <vector>

#include "engines/paratrooper/growth.hpp"
#include "engines/paratrooper/strategy_cache.hpp"
#include "engines/paratrooper/torus.hpp"

namespace games::detail::paratrooper_search {

template <class Growth>
class ProvedStrategies;

/// A strategy depends on the whole frontier, and so seldom applies elsewhere on the torus.
template <int Words>
class ProvedStrategies<GrowthFromAny<Words>> {
 public:
  using Cells = Bits<Words>;

  ProvedStrategies(const BasicParatrooper<Words>& game, std::size_t memory)
      : game_(game), cache_(memory, 1 << 11), recent_(32) {}

  std::optional<ZoneResult<Words>> find(const Goal<Words>& goal, const Cells& /*used*/) {
    auto& recent = recent_[goal.need % recent_.size()];
    const auto hit = std::ranges::find_if(recent, [&](const Found& found) {
      return found.need >= goal.need &&
             found.strategy.applies(goal.position, found.need - goal.need);
    });
    if (hit != recent.end()) {
      std::rotate(recent.begin(), hit, hit + 1);
    } else if (const auto found = look_in_cache(goal)) {
      std::shift_right(recent.begin(), recent.end(), 1);
      recent.front() = *found;
    } else {
      return std::nullopt;
    }
    return ZoneResult<Words>{true, recent.front().strategy.zone, recent.front().cell};
  }

  void add(const Goal<Words>& goal, const ZoneResult<Words>& proof) {
    const Strategy<Words> strategy{proof.zone,
                                   (proof.zone & goal.position.open) - game_.neighbours(proof.cell),
                                   next_to(game_, proof.zone) & goal.position.closed};
    cache_.add(strategy, proof.cell, goal.need);
  }

 private:
  struct Found {
    Strategy<Words> strategy;
    int cell = no_cell;
    int need = 0;
  };

  /// A strategy for a need that is greater by more than this seldom applies.
  static constexpr int max_surplus = 2;

  /// Looks only at the crosses that open most, since nearly all strategies begin with one.
  std::optional<Found> look_in_cache(const Goal<Words>& goal) const {
    constexpr int min_gain = 3;
    std::array<Cells, 9> by_gain{};
    for (const int cell : goal.position.open) {
      by_gain[(game_.neighbours(cell) & goal.position.closed).size()].insert(cell);
    }
    std::optional<Found> found;
    for (std::size_t gain = by_gain.size() - 1; gain >= min_gain; --gain) {
      for (int surplus = 0; surplus <= max_surplus; ++surplus) {
        for (const int cell : by_gain[gain]) {
          cache_.for_each(goal.position, cell, goal.need, surplus, [&](const auto& strategy) {
            found = {strategy, cell, goal.need + surplus};
            return false;
          });
          if (found) return found;
        }
      }
    }
    return found;
  }

  const BasicParatrooper<Words>& game_;
  StrategyCache<Words> cache_;
  /// For each need, modulo the size, the strategies last found, the most recent first.
  std::vector<std::array<Found, 32>> recent_;
};

/// A strategy depends on nothing but its zone, so it is kept as if it began on cell 0, in every
/// orientation, and applies anywhere on the torus.
template <int Words>
class ProvedStrategies<GrowthFromLast<Words>> {
 public:
  using Cells = Bits<Words>;

  ProvedStrategies(const BasicParatrooper<Words>& game, std::size_t memory)
      : torus_(game), cache_(memory, 1 << 14) {}

  /// Of the first few that apply, gives the one that adds least to `used`.
  std::optional<ZoneResult<Words>> find(const Goal<Words>& goal, const Cells& used) const {
    const auto cost = [&](const Cells& zone) { return 4 * (zone - used).size() + zone.size(); };
    std::optional<ZoneResult<Words>> best;
    int choices_left = 32;
    for (const int cell : goal.position.open) {
      const Position<Words> around{{}, torus_.seen_from(goal.position.cells(), cell)};
      cache_.for_each(around, 0, goal.need, 0, [&](const Strategy<Words>& strategy) {
        const Cells zone = torus_.translated(strategy.zone, cell);
        if (!best || cost(zone) < cost(best->zone)) best = {true, zone, cell};
        return --choices_left > 0;
      });
      if (choices_left == 0) break;
    }
    return best;
  }

  void add(const Goal<Words>& goal, const ZoneResult<Words>& proof) {
    const Cells zone = torus_.seen_from(proof.zone, proof.cell);
    for (int orientation = 0; orientation < torus_.orientations(); ++orientation) {
      cache_.add({torus_.oriented(zone, orientation), {}, {}}, 0, goal.need);
    }
  }

 private:
  Torus<Words> torus_;
  StrategyCache<Words> cache_;
};

}  // namespace games::detail::paratrooper_search
