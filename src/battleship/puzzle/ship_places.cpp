#include "battleship/puzzle/ship_places.hpp"

namespace games::detail::battleship {

Cells ShipPlaces::covered_along(Direction direction) const {
  Cells cells;
  for (int length = board_.longest(); length >= 2; --length) {
    cells |= forward(cells, direction) | starts(length)[direction];
  }
  return cells | forward(cells, direction);
}

std::vector<Cells> ShipPlaces::of_length(int length) const {
  std::vector<Cells> ships;
  starts(length).for_each_ship(length, [&](const Cells& ship) { ships.push_back(ship); });
  return ships;
}

std::vector<Cells> ShipPlaces::over(const Cells& piece) const {
  std::vector<Cells> ships;
  Placements reaching{Cells::of(piece.first()), Cells::of(piece.first())};
  for (int length = 1, longest = board_.longest(); length <= longest; ++length) {
    const Placements near{starts(length)[horizontal] & reaching[horizontal],
                          starts(length)[vertical] & reaching[vertical]};
    near.for_each_ship(length, [&](const Cells& ship) {
      if ((piece - ship).empty()) ships.push_back(ship);
    });
    reaching[horizontal] |= moved_left(reaching[horizontal]);
    reaching[vertical] |= moved_up(reaching[vertical]);
  }
  return ships;
}

}  // namespace games::detail::battleship
