#include "battleship/layouts/hard_fleet.hpp"

#include <optional>
#include <utility>
#include <vector>

#include "battleship/constraints.hpp"

namespace games::detail::battleship {

namespace {

/// The shortest ships cost the most to find. They cost more where the others leave them much room,
/// where no one number tells of two, and in a corner, which few numbers reach. Only one corner
/// counts, or a person would soon learn to shoot at all four.
int difficulty_of(const std::vector<Cells>& ships, const Cells& water) {
  constexpr int bonus = 5;  // As against one cell of room.
  const int shortest = ships.back().size();
  Cells longer;
  Cells near_shortest;
  int close_pairs = 0;
  bool has_corner = false;
  for (const Cells& ship : ships) {
    if (ship.size() > shortest) {
      longer |= ship;
      continue;
    }
    const Cells near = with_neighbours(ship) & water;
    close_pairs += near.intersects(near_shortest);
    has_corner |= near.size() <= padded_area(shortest);
    near_shortest |= near;
  }
  return (water - with_neighbours(longer)).size() + bonus * (has_corner - close_pairs);
}

/// Nothing if the place that was drawn is not all water.
std::optional<Cells> random_place(int length, const Cells& water, Random& random) {
  const auto direction = static_cast<Direction>(random.below(2));
  const int start = water.nth(static_cast<int>(random.below(water.size())));
  if ((direction == horizontal ? column_of(start) : row_of(start)) + length > max_side) return {};
  const Cells ship = ship_from(start, direction, length);
  return (ship - water).empty() ? std::optional(ship) : std::nullopt;
}

}  // namespace

Fleet hardened(Fleet fleet, const Clues& sea, Random& random) {
  constexpr int steps = 20'000;
  const Cells water = marked(sea, Mark::unknown);
  std::vector<Cells> ships = fleet.ships();
  int difficulty = difficulty_of(ships, water);
  for (int step = 0; step < steps; ++step) {
    Cells& ship = ships[random.below(ships.size())];
    const Cells others = fleet.cells - ship;
    const std::optional<Cells> place = random_place(ship.size(), water, random);
    if (!place || with_neighbours(*place).intersects(others)) continue;
    const Cells before = std::exchange(ship, *place);
    if (const int changed = difficulty_of(ships, water); changed >= difficulty) {
      difficulty = changed;
      fleet.cells = others | ship;
    } else {
      ship = before;
    }
  }
  return fleet;
}

}  // namespace games::detail::battleship
