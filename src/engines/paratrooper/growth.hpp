#pragma once

// The two kinds of growth, as `ZoneSearch` sees them. Each boils a state down to what decides one
// question: can the paratrooper make the game last so many more moves?

#include <optional>

#include "engines/paratrooper/forecast.hpp"
#include "engines/paratrooper/plans.hpp"

namespace games::detail::paratrooper_search {

inline constexpr int no_cell = -1;

template <int Words>
struct Goal {
  Front<Words> front;
  int need;  ///< The paratrooper has succeeded when this falls to 0.
};

template <int Words>
struct Verdict {
  bool lasts = false;
  Bits<Words> zone{};  ///< If it lasts: more noughts on other cells would not change that.
  int cell = no_cell;  ///< Where a mover who succeeds should draw; if none, any open cell will do.
};

/// `count` of `cells`, those in `used` first: zones that overlap keep their union small.
template <int Words>
Bits<Words> some_of(const Bits<Words>& cells, int count, const Bits<Words>& used) {
  Bits<Words> chosen;
  for (const Bits<Words>& part : {cells & used, cells - used}) {
    for (const int cell : part) {
      if (count-- <= 0) return chosen;
      chosen.insert(cell);
    }
  }
  return chosen;
}

/// Growth from any cross. `need` counts dark cells: see front.hpp.
template <int Words>
struct Spreading {
  using Cells = Bits<Words>;
  const BasicParatrooper<Words>& game;

  static const ForecastNetwork& network() { return spreading_network; }

  Goal<Words> goal(const Front<Words>& front, int moves) const {
    return {front, moves - front.open.size()};
  }

  Goal<Words> after_cross(const Goal<Words>& goal, int cell) const {
    const Cells lit = game.neighbours(cell) & goal.front.dark;
    return {{(goal.front.open | lit) - Cells::of(cell), goal.front.dark - lit},
            goal.need - lit.size()};
  }

  /// The guards use up `count` noughts; those that are not on `cells` are thrown away.
  Goal<Words> after_noughts(const Goal<Words>& goal, const Cells& cells, int /*count*/) const {
    return {goal.front.without(cells), goal.need - (cells & goal.front.dark).size()};
  }

  /// A nought on one of these brings the paratrooper nearer his goal.
  Cells gifts(const Front<Words>& front) const { return front.dark; }

  Cells betters(const Front<Words>& front, int cell) const {
    return paratrooper_search::betters(game, front, cell);
  }

  Plan<Words> plan(const Front<Words>& front, const Verdict<Words>& proof) const {
    return {proof.zone, (proof.zone & front.open) - game.neighbours(proof.cell),
            next_to(game, proof.zone) & front.dark};
  }

  /// An answer that takes no search.
  std::optional<Verdict<Words>> glance(const Goal<Words>& goal, int noughts_left,
                                       const Cells& used) const {
    if (goal.need <= 0) return Verdict<Words>{true};
    Cells live;
    Cells winning;
    for (const int cell : goal.front.open) {
      const int gain = (game.neighbours(cell) & goal.front.dark).size();
      if (gain > 0) live.insert(cell);
      if (gain >= goal.need) winning.insert(cell);
    }
    if (winning.size() > noughts_left) {
      const Cells zone = some_of(winning, noughts_left + 1, used);
      return Verdict<Words>{true, zone, zone.first()};
    }
    if (live.size() > noughts_left && goal.front.dark.size() >= goal.need) return std::nullopt;
    return Verdict<Words>{.cell = live.empty() ? no_cell : live.first()};
  }

  /// Drops the open cells that light nothing, and the dark ones that are walled off.
  void trim(Goal<Words>& goal, int /*noughts_left*/) const {
    auto& [open, dark] = goal.front;
    Cells reached;
    for (const int cell : open) {
      if (!game.neighbours(cell).intersects(dark)) open.erase(cell);
      reached |= game.neighbours(cell) & dark;
    }
    for (Cells ring = reached; !ring.empty() && reached != dark; reached |= ring) {
      ring = (next_to(game, ring) & dark) - reached;
    }
    dark = reached;
  }

  Description describe(const Front<Words>& front, int noughts_left) const {
    return paratrooper_search::describe(game, front, noughts_left);
  }
};

/// Growth from the last cross. `need` counts moves, and every empty cell that is not open is dark.
template <int Words>
struct Walking {
  using Cells = Bits<Words>;
  const BasicParatrooper<Words>& game;

  static const ForecastNetwork& network() { return walking_network; }

  Goal<Words> goal(const Front<Words>& front, int moves) const { return {front, moves}; }

  Goal<Words> after_cross(const Goal<Words>& goal, int cell) const {
    const Cells empty = goal.front.cells() - Cells::of(cell);
    return {{empty & game.neighbours(cell), empty - game.neighbours(cell)}, goal.need - 1};
  }

  Goal<Words> after_noughts(const Goal<Words>& goal, const Cells& cells, int count) const {
    return {goal.front.without(cells), goal.need - count};
  }

  Cells gifts(const Front<Words>&) const { return {}; }
  Cells betters(const Front<Words>&, int) const { return {}; }

  Plan<Words> plan(const Front<Words>&, const Verdict<Words>& proof) const {
    return {proof.zone, Cells::of(proof.cell), {}};
  }

  std::optional<Verdict<Words>> glance(const Goal<Words>& goal, int noughts_left,
                                       const Cells& used) const {
    const Cells& open = goal.front.open;
    if (goal.need <= noughts_left + 1 || open.size() <= noughts_left) {
      if (open.size() < goal.need) return Verdict<Words>{};
      return Verdict<Words>{true, some_of(open, goal.need, used)};
    }
    if (noughts_left > 0 || goal.need > 4) return std::nullopt;
    // One more cross will do, if it has an exit for each of the moves after it.
    Verdict<Words> best;
    for (const int cell : open) {
      const Cells exits = game.neighbours(cell) & goal.front.cells();
      if (exits.size() < goal.need - 1) continue;
      const Cells zone = some_of(exits, goal.need - 1, used) | Cells::of(cell);
      if (!best.lasts || (zone - used).size() < (best.zone - used).size()) {
        best = {true, zone, cell};
      }
    }
    return best;
  }

  /// Drops the cells that are too many steps away to matter.
  void trim(Goal<Words>& goal, int noughts_left) const {
    Cells reached;
    Cells ring = goal.front.open;
    for (int left = goal.need - noughts_left - 1; left > 0 && !ring.empty(); left -= 3) {
      ring = (next_to(game, ring) & goal.front.dark) - reached;
      reached |= ring;
    }
    goal.front.dark = reached;
  }

  /// An open cell that is passed over can be reached again, like a dark one.
  Description describe(const Front<Words>& front, int noughts_left) const {
    constexpr int longest_walk = 30;
    Description description =
        paratrooper_search::describe(game, {front.open, front.cells()}, noughts_left);
    description.at_stake = front.open.empty() ? 0 : longest_walk;
    return description;
  }
};

/// Calls `use` with the kind of growth that the game has.
template <int Words, class Use>
auto with_growth(const BasicParatrooper<Words>& game, Use use) {
  if (game.options().growth == paratrooper::Growth::any) return use(Spreading<Words>{game});
  return use(Walking<Words>{game});
}

/// By how many moves the paratrooper is expected to pass his goal.
template <int Words, class Growth>
float promise(const Growth& growth, const Goal<Words>& goal, int noughts_left) {
  return Growth::network().forecast(growth.describe(goal.front, noughts_left)) -
         static_cast<float>(goal.need);
}

/// The likely moves: none that has betters, and no nought far from the open cells.
template <int Words, class Growth>
Bits<Words> candidates(const Growth& growth, const Front<Words>& front, int noughts_left) {
  Bits<Words> cells = front.open;
  if (noughts_left > 0) cells |= next_to(growth.game, front.open) & front.dark;
  for (const int cell : cells) {
    if (!growth.betters(front, cell).empty()) cells.erase(cell);
  }
  return cells;
}

}  // namespace games::detail::paratrooper_search
