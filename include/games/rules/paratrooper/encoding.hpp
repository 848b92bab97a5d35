#pragma once

#include <games/learning/planes.hpp>
#include <games/learning/symmetries.hpp>
#include <games/rules/paratrooper.hpp>
#include <games/rules/paratrooper/features.hpp>

namespace games {

/// Planes: the player's marks, the enemy's, and where the next cross may go. Two more are each
/// filled with one number: the player, and the noughts left in this turn. An action is a cell.
template <int Words>
class Encoding<BasicParatrooper<Words>> {
 public:
  using Rules = BasicParatrooper<Words>;
  using Move = typename Rules::Move;

  explicit Encoding(const Rules& game)
      : game_(game),
        shapes_{5, game.options().height, game.options().width, game.cells().size(), 2} {}

  Shapes shapes() const { return shapes_; }
  int action_of(Move move) const { return move.cell < shapes_.actions ? move.cell : no_action; }
  Move move_of(int action) const { return {static_cast<std::uint8_t>(action)}; }

  void observe(const typename Rules::State& state, Player player,
               std::span<std::int8_t> planes) const {
    const int area = shapes_.actions;
    for (const int cell : state.crosses) planes[player * area + cell] = 1;
    for (const int cell : game_.cells() - state.empty - state.crosses) {
      planes[opponent(player) * area + cell] = 1;
    }
    for (const int cell : state.open) planes[2 * area + cell] = 1;
    detail::fill_plane(planes, shapes_, 3, player);
    detail::fill_plane(planes, shapes_, 4, state.noughts_left);
  }

  std::vector<Symmetry> symmetries() const {
    return torus_symmetries(shapes_, [](int cell, std::span<const int> map) { return map[cell]; });
  }

  FeatureSet features() const {
    return {.count = detail::paratrooper_features::count, .with_planes = false, .hidden_units = 32};
  }

  template <class Visit>
  void for_each_feature(const typename Rules::State& state, Visit&& visit) const {
    detail::paratrooper_features::list(game_, state, visit);
  }

  /// The open cells, less the next ten moves that the game must last. A piece is a cross, which
  /// comes every third move.
  Score material_lead(const typename Rules::State& state) const {
    if (state.drawn == 0) return 0;
    const int spare =
        state.open.size() - detail::paratrooper_features::moves_left(game_, state, 10);
    return (game_.to_move(state) == 0 ? spare : -spare) * piece_score / 3;
  }

 private:
  Rules game_;
  Shapes shapes_;
};

}  // namespace games
