#include "battleship/shooter/rules_of_thumb.hpp"

#include <algorithm>

namespace games::detail::battleship {

namespace {

constexpr double chance_anywhere = 0.2;
constexpr double chance_by_a_number = 0.3;
constexpr double chance_by_a_hit = 0.5;

/// Calls `visit(ship, chance)` for every place of every ship that is left.
template <class Visit>
void for_each_place(const Partial& partial, Visit visit) {
  for (const ShipKind& kind : partial.kinds()) {
    if (kind.left == 0) continue;
    const double chance = static_cast<double>(kind.left) / kind.placements.size();
    kind.placements.for_each_ship(kind.length, [&](const Cells& ship) { visit(ship, chance); });
  }
}

}  // namespace

RoughChances beginners_chances(const Clues& clues) {
  RoughChances chances;
  chances.fill(chance_anywhere);
  const Cells hits = marked(clues, Mark::hit);
  for (const int cell : hits | sides_of(hits)) chances.at(cell) = chance_by_a_hit;
  return chances;
}

RoughChances careful_chances(const Clues& clues) {
  RoughChances chances = beginners_chances(clues);
  Cells water = with_neighbours(marked(clues, Mark::sunk, numbered_miss(0)));
  water |= corners_of(marked(clues, Mark::hit));
  for (const int cell : water) chances.at(cell) = 0;
  return chances;
}

RoughChances deduced_chances(const Clues& clues, const Partial& partial) {
  const RoughChances first_sight = beginners_chances(clues);
  RoughChances chances{};
  for (const int cell : partial.open()) chances.at(cell) = first_sight.at(cell);
  for (const Sum& sum : partial.sums()) {
    for (const int cell : sum.area & partial.open()) {
      chances.at(cell) = std::max(chances.at(cell), chance_by_a_number);
    }
  }
  for (const int cell : partial.required() | partial.placed()) chances.at(cell) = 1;
  return chances;
}

RoughChances counted_chances(const Partial& partial) {
  RoughChances alone{};
  for_each_place(partial, [&](const Cells& ship, double chance) {
    for (const int cell : ship) alone.at(cell) += chance;
  });

  // One of the places over each required cell is taken for certain.
  RoughChances chances{};
  for_each_place(partial, [&](const Cells& ship, double chance) {
    for (const int cell : ship& partial.required())
      chance = std::max(chance, chance / alone.at(cell));
    for (const int cell : ship) chances.at(cell) += chance;
  });

  constexpr double short_of_sure = 0.99;
  for (const Sum& sum : partial.sums()) {
    const Cells cells = sum.area & partial.undecided();
    double expected = 0;
    for (const int cell : cells) expected += chances.at(cell);
    for (const int cell : cells) chances.at(cell) *= partial.need(sum) / expected;
  }
  for (double& chance : chances) chance = std::min(chance, short_of_sure);
  for (const int cell : partial.required() | partial.placed()) chances.at(cell) = 1;
  return chances;
}

}  // namespace games::detail::battleship
