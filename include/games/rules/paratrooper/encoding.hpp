#pragma once

#include <games/learning/planes.hpp>
#include <games/rules/paratrooper.hpp>

namespace games {

/// Planes: the player's marks, the enemy's, and where the next cross may go. Two more are each
/// filled with one number: the player, and the noughts left in this turn. An action is a cell.
template <int Words>
class Encoding<BasicParatrooper<Words>> {
 public:
  using Rules = BasicParatrooper<Words>;
  using Move = typename Rules::Move;

  explicit Encoding(const Rules& game)
      : cells_(game.cells()),
        shapes_{5, game.options().height, game.options().width, cells_.size(), 2} {}

  Shapes shapes() const { return shapes_; }
  int action_of(Move move) const { return move.cell < shapes_.actions ? move.cell : no_action; }
  Move move_of(int action) const { return {static_cast<std::uint8_t>(action)}; }

  void observe(const typename Rules::State& state, Player player,
               std::span<std::int8_t> planes) const {
    const int area = shapes_.actions;
    for (const int cell : state.crosses) planes[player * area + cell] = 1;
    for (const int cell : cells_ - state.empty - state.crosses) {
      planes[opponent(player) * area + cell] = 1;
    }
    for (const int cell : state.open) planes[2 * area + cell] = 1;
    detail::fill_plane(planes, shapes_, 3, player);
    detail::fill_plane(planes, shapes_, 4, state.noughts_left);
  }

  std::vector<Symmetry> symmetries() const {
    return detail::grid_symmetries(shapes_, detail::Edges::wrapped,
                                   [](int cell, const detail::CellMap& map) { return map[cell]; });
  }

 private:
  typename Rules::Cells cells_;
  Shapes shapes_;
};

}  // namespace games
