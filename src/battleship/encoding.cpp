#include <games/learning/planes.hpp>
#include <games/rules/battleship/encoding.hpp>

#include "battleship/constraints.hpp"

namespace games {

using battleship::Mark;

Encoding<Battleship>::Encoding(const Battleship& game)
    : width_(*game.options().width),
      height_(*game.options().height),
      water_(detail::battleship::marked(detail::battleship::empty_sea(game.options()),
                                        Mark::unknown)) {}

void Encoding<Battleship>::observe(const Battleship::View& view,
                                   std::span<std::int8_t> planes) const {
  const int area = width_ * height_;
  for (const int cell : water_) {
    const Mark mark = view.marks[opponent(view.player)].at(cell);
    const std::optional<int> number = battleship::number_of(mark);
    const std::array<int, 7> entries = {mark == Mark::unknown,
                                        number || mark == Mark::water,
                                        number.value_or(0),
                                        mark == Mark::hit,
                                        mark == Mark::sunk,
                                        view.fleet.cells.contains(cell),
                                        view.marks[view.player].at(cell) != Mark::unknown};
    int index = action_of({static_cast<std::uint8_t>(cell)});
    for (const int entry : entries) {
      planes[index] = static_cast<std::int8_t>(entry);
      index += area;
    }
  }
}

std::vector<Symmetry> Encoding<Battleship>::symmetries() const {
  const auto is_water = [this](int action) { return water_.contains(move_of(action).cell); };
  return detail::grid_symmetries(
      shapes(), detail::Edges::closed, [&](int action, const detail::CellMap& map) {
        return is_water(action) == is_water(map[action]) ? map[action] : no_action;
      });
}

}  // namespace games
