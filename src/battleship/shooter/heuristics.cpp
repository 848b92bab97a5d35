#include "battleship/shooter/heuristics.hpp"

#include <algorithm>

namespace games::detail::battleship {

namespace {

constexpr double chance_anywhere = 0.2;
constexpr double chance_by_a_number = 0.3;
constexpr double chance_by_a_hit = 0.5;

/// Calls `visit(ship, chance)` for every placement of every ship that is left.
template <class Visit>
void for_each_place(const PartialLayout& partial, Visit visit) {
  for (const ShipKind& kind : partial.kinds()) {
    if (kind.left == 0) continue;
    const double chance = static_cast<double>(kind.left) / kind.placements.size();
    kind.placements.for_each_ship(kind.length, [&](const Cells& ship) { visit(ship, chance); });
  }
}

}  // namespace

RoughChances hunt_target_chances(const Clues& clues) {
  RoughChances chances;
  chances.fill(chance_anywhere);
  const Cells hits = marked(clues, Mark::hit);
  for (const int cell : hits | sides_of(hits)) chances.at(cell) = chance_by_a_hit;
  return chances;
}

RoughChances no_touch_chances(const Clues& clues) {
  RoughChances chances = hunt_target_chances(clues);
  Cells water = with_neighbours(marked(clues, Mark::sunk) | marked(clues, numbered_miss(0)));
  water |= corners_of(marked(clues, Mark::hit));
  for (const int cell : water) chances.at(cell) = 0;
  return chances;
}

RoughChances propagated_chances(const Clues& clues, const PartialLayout& partial) {
  const RoughChances hunt_target = hunt_target_chances(clues);
  RoughChances chances{};
  for (const int cell : partial.open()) chances.at(cell) = hunt_target.at(cell);
  for (const Sum& sum : partial.sums()) {
    for (const int cell : sum.area & partial.open()) {
      chances.at(cell) = std::max(chances.at(cell), chance_by_a_number);
    }
  }
  for (const int cell : partial.required() | partial.placed()) chances.at(cell) = 1;
  return chances;
}

RoughChances density_chances(const PartialLayout& partial) {
  RoughChances alone{};
  for_each_place(partial, [&](const Cells& ship, double chance) {
    for (const int cell : ship) alone.at(cell) += chance;
  });

  // Some ship covers each required cell, so scale the placements over it to add up to 1.
  RoughChances chances{};
  for_each_place(partial, [&](const Cells& ship, double chance) {
    for (const int cell : ship& partial.required())
      chance = std::max(chance, chance / alone.at(cell));
    for (const int cell : ship) chances.at(cell) += chance;
  });

  constexpr double most_if_unproved = 0.99;
  for (const Sum& sum : partial.sums()) {
    const Cells cells = sum.area & partial.undecided();
    double expected = 0;
    for (const int cell : cells) expected += chances.at(cell);
    for (const int cell : cells) chances.at(cell) *= partial.need(sum) / expected;
  }
  for (double& chance : chances) chance = std::min(chance, most_if_unproved);
  for (const int cell : partial.required() | partial.placed()) chances.at(cell) = 1;
  return chances;
}

}  // namespace games::detail::battleship
