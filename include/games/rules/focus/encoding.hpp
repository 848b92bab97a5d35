#pragma once

#include <games/learning/planes.hpp>
#include <games/rules/focus.hpp>

namespace games {

namespace detail::focus {

inline constexpr auto action_table = [] {
  ActionTable<Focus::Move, Focus::from_reserve + 1> all;
  for (int from = 0; from <= Focus::from_reserve; ++from) {
    std::uint64_t targets = from == Focus::from_reserve ? cells : reach[from].within[max_height];
    while (targets != 0) all.add(from, pop_lowest(targets));
  }
  return all;
}();

}  // namespace detail::focus

/// Planes 0 to 4 hold the player's pieces by their depth in the stack, top first, and 5 to 9 the
/// enemy's. Plane 10 holds the cells of the board. The rest are each filled with one number: the
/// player's reserve, the enemy's, the player's captures, the enemy's, and whether drawn games go
/// to the player. Moves from the reserve are the last actions.
template <>
class Encoding<Focus> {
 public:
  using Move = Focus::Move;

  explicit Encoding(const Focus& game) : draws_go_to_(game.draw_rules().awarded_to) {}

  Shapes shapes() const {
    using namespace detail::focus;
    return {16, side, side, action_table.size(), pieces_each};
  }
  int action_of(Move move) const { return detail::focus::action_table.action_of(move); }
  Move move_of(int action) const { return detail::focus::action_table.move_of(action); }

  void observe(const Focus::State& state, Player player, std::span<std::int8_t> planes) const {
    using namespace detail::focus;
    constexpr int area = side * side;
    for (std::uint64_t left = state.controlled[0] | state.controlled[1]; left != 0;) {
      const int cell = detail::pop_lowest(left);
      int depth = 0;
      for (unsigned stack = state.stacks[cell]; stack != empty_stack; stack >>= 1, ++depth) {
        planes[((owner_of(stack) ^ player) * max_height + depth) * area + cell] = 1;
      }
    }
    int plane = 2 * max_height;
    detail::spread_bits<area>(cells, &planes[plane * area]);
    for (const auto& counts : {state.reserve, state.captured}) {
      detail::fill_plane(planes, shapes(), ++plane, counts[player]);
      detail::fill_plane(planes, shapes(), ++plane, counts[opponent(player)]);
    }
    detail::fill_plane(planes, shapes(), ++plane, draws_go_to_ == player);
  }

  std::vector<Symmetry> symmetries() const {
    const auto image = [this](int action, const detail::CellMap& map) {
      const auto mapped = [&](std::uint8_t index) {
        return index == Focus::from_reserve ? index : static_cast<std::uint8_t>(map[index]);
      };
      return action_of({mapped(move_of(action).from), mapped(move_of(action).to)});
    };
    return detail::grid_symmetries(shapes(), detail::Edges::closed, image);
  }

 private:
  std::optional<Player> draws_go_to_;
};

}  // namespace games
