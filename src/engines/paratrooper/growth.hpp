#pragma once

// The two growth rules, as policies for `ZoneSearch`. Each reduces a state to what decides one
// question: can the paratrooper make the game last a given number of moves more?

#include <optional>

#include "engines/paratrooper/value_network.hpp"

namespace games::detail::paratrooper_search {

inline constexpr int no_cell = -1;

/// A node of the search: a position, and what the paratrooper must still achieve in it.
template <int Words>
struct Goal {
  Position<Words> position;
  int need;  ///< The paratrooper has succeeded when this falls to 0.
};

template <int Words>
struct ZoneResult {
  bool lasts = false;
  Bits<Words> zone{};  ///< If it lasts, the relevance zone: noughts outside it change nothing.
  int cell = no_cell;  ///< The mover's winning move; if none, any open cell will do.
};

/// Picks `count` of `cells`, preferring those in `used`, to keep the union of the zones small.
template <int Words>
Bits<Words> pick_cells(const Bits<Words>& cells, int count, const Bits<Words>& used) {
  Bits<Words> chosen;
  for (const Bits<Words>& part : {cells & used, cells - used}) {
    for (const int cell : part) {
      if (count-- <= 0) return chosen;
      chosen.insert(cell);
    }
  }
  return chosen;
}

/// Growth from any cross. `need` counts closed cells: see position.hpp.
template <int Words>
struct GrowthFromAny {
  using Cells = Bits<Words>;
  const BasicParatrooper<Words>& game;

  /// How far `DefenceSearch` widens at the root.
  static constexpr int defence_width = 6;
  /// Zones are shrunk for needs up to this. Here that would cost more than it saves.
  static constexpr int max_need_to_shrink = 0;
  /// An open cell is next to a cross, so it has at most five closed neighbours.
  static constexpr int max_need_of_last_cross = 5;

  static const MarginNetwork& network() { return network_for_any; }

  Goal<Words> goal(const Position<Words>& position, int moves) const {
    return {position, moves - position.open.size()};
  }

  Goal<Words> after_cross(const Goal<Words>& goal, int cell) const {
    const Cells opened = game.neighbours(cell) & goal.position.closed;
    return {{(goal.position.open | opened) - Cells::of(cell), goal.position.closed - opened},
            goal.need - opened.size()};
  }

  /// The guards play `count` noughts. Any that are not on `cells` are passes.
  Goal<Words> after_noughts(const Goal<Words>& goal, const Cells& cells, int /*count*/) const {
    return {goal.position.without(cells), goal.need - (cells & goal.position.closed).size()};
  }

  /// The cells on which a nought reduces `need`.
  Cells helpful_noughts(const Position<Words>& position) const { return position.closed; }

  Cells dominators(const Position<Words>& position, int cell) const {
    return paratrooper_search::dominators(game, position, cell);
  }

  /// The result, if it is evident without search.
  std::optional<ZoneResult<Words>> static_result(const Goal<Words>& goal, int noughts_left,
                                                 const Cells& used) const {
    if (goal.need <= 0) return ZoneResult<Words>{true};
    Cells useful;
    Cells winning;
    for (const int cell : goal.position.open) {
      const int gain = (game.neighbours(cell) & goal.position.closed).size();
      if (gain > 0) useful.insert(cell);
      if (gain >= goal.need) winning.insert(cell);
    }
    if (winning.size() > noughts_left) {
      const Cells zone = pick_cells(winning, noughts_left + 1, used);
      return ZoneResult<Words>{true, zone, zone.first()};
    }
    if (useful.size() > noughts_left && goal.position.closed.size() >= goal.need)
      return std::nullopt;
    return ZoneResult<Words>{.cell = useful.empty() ? no_cell : useful.first()};
  }

  /// Drops the open cells with no closed neighbour, and the closed cells that are cut off.
  void drop_irrelevant_cells(Goal<Words>& goal, int /*noughts_left*/) const {
    auto& [open, closed] = goal.position;
    Cells reached;
    for (const int cell : open) {
      if (!game.neighbours(cell).intersects(closed)) open.erase(cell);
      reached |= game.neighbours(cell) & closed;
    }
    for (Cells ring = reached; !ring.empty() && reached != closed; reached |= ring) {
      ring = (next_to(game, ring) & closed) - reached;
    }
    closed = reached;
  }

  NetworkInput encode(const Position<Words>& position, int noughts_left) const {
    return paratrooper_search::encode(game, position, noughts_left);
  }
};

/// Growth from the last cross. `need` counts moves. No cell dominates another, and no nought helps
/// the paratrooper.
template <int Words>
struct GrowthFromLast {
  using Cells = Bits<Words>;
  const BasicParatrooper<Words>& game;

  static constexpr int defence_width = 4;
  static constexpr int max_need_to_shrink = 10;
  static constexpr int max_need_of_last_cross = 3;

  static const MarginNetwork& network() { return network_for_last; }

  Goal<Words> goal(const Position<Words>& position, int moves) const { return {position, moves}; }

  Goal<Words> after_cross(const Goal<Words>& goal, int cell) const {
    const Cells empty = goal.position.cells() - Cells::of(cell);
    return {{empty & game.neighbours(cell), empty - game.neighbours(cell)}, goal.need - 1};
  }

  Goal<Words> after_noughts(const Goal<Words>& goal, const Cells& cells, int count) const {
    return {goal.position.without(cells), goal.need - count};
  }

  Cells helpful_noughts(const Position<Words>&) const { return {}; }
  Cells dominators(const Position<Words>&, int) const { return {}; }

  std::optional<ZoneResult<Words>> static_result(const Goal<Words>& goal, int noughts_left,
                                                 const Cells& used) const {
    const Cells& open = goal.position.open;
    if (goal.need <= noughts_left + 1 || open.size() <= noughts_left) {
      if (open.size() < goal.need) return ZoneResult<Words>{};
      return ZoneResult<Words>{true, pick_cells(open, goal.need, used)};
    }
    if (noughts_left > 0 || goal.need > 4) return std::nullopt;
    // One more cross will do, if it has an exit for each of the moves after it.
    ZoneResult<Words> best;
    for (const int cell : open) {
      const Cells exits = game.neighbours(cell) & goal.position.cells();
      if (exits.size() < goal.need - 1) continue;
      const Cells zone = pick_cells(exits, goal.need - 1, used) | Cells::of(cell);
      if (!best.lasts || (zone - used).size() < (best.zone - used).size()) {
        best = {true, zone, cell};
      }
    }
    return best;
  }

  /// Drops the cells that are too many steps away to matter.
  void drop_irrelevant_cells(Goal<Words>& goal, int noughts_left) const {
    Cells reached;
    Cells ring = goal.position.open;
    for (int left = goal.need - noughts_left - 1; left > 0 && !ring.empty(); left -= 3) {
      ring = (next_to(game, ring) & goal.position.closed) - reached;
      reached |= ring;
    }
    goal.position.closed = reached;
  }

  /// An open cell that is not taken can be reached again later, so it also counts as closed.
  NetworkInput encode(const Position<Words>& position, int noughts_left) const {
    constexpr int max_future_moves = 30;
    NetworkInput encoded =
        paratrooper_search::encode(game, {position.open, position.cells()}, noughts_left);
    encoded.reachable = position.open.empty() ? 0 : max_future_moves;
    return encoded;
  }
};

/// Calls `use` with the policy for the game's growth rule.
template <int Words, class Use>
auto with_growth(const BasicParatrooper<Words>& game, Use use) {
  if (game.options().growth == paratrooper::Growth::any) return use(GrowthFromAny<Words>{game});
  return use(GrowthFromLast<Words>{game});
}

/// The network's estimate of the moves by which the paratrooper will exceed his goal.
template <int Words, class Growth>
float expected_margin(const Growth& growth, const Goal<Words>& goal, int noughts_left) {
  return Growth::network().predict(growth.encode(goal.position, noughts_left)) -
         static_cast<float>(goal.need);
}

/// The moves worth trying first: no dominated cell, and no nought far from the open cells.
template <int Words, class Growth>
Bits<Words> candidates(const Growth& growth, const Position<Words>& position, int noughts_left) {
  Bits<Words> cells = position.open;
  if (noughts_left > 0) cells |= next_to(growth.game, position.open) & position.closed;
  for (const int cell : cells) {
    if (!growth.dominators(position, cell).empty()) cells.erase(cell);
  }
  return cells;
}

}  // namespace games::detail::paratrooper_search
