#pragma once

#include <cstring>

#include <games/learning/planes.hpp>
#include <games/learning/symmetries.hpp>
#include <games/rules/focus.hpp>
#include <games/rules/focus/features.hpp>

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

/// The actions from one cell are consecutive. These are the first, and a bit for each that a stack
/// of each height may take.
struct CellActions {
  std::uint16_t first = 0;
  std::array<std::uint16_t, max_height + 1> by_height{};
};

inline constexpr auto cell_actions = [] {
  std::array<CellActions, 64> table{};
  for (int action = action_table.size() - std::popcount(cells); action-- > 0;) {
    const auto [from, to] = action_table.move_of(action);
    table[from].first = static_cast<std::uint16_t>(action);
    for (int height = 1; height <= max_height; ++height) {
      std::uint16_t& bits = table[from].by_height[height];
      bits = static_cast<std::uint16_t>(2 * bits + (distance(from, to) <= height));
    }
  }
  return table;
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

  explicit Encoding(const Focus& game) : game_(game), draws_go_to_(game.draw_rules().awarded_to) {}

  Shapes shapes() const {
    using namespace detail::focus;
    return {16, side, side, action_table.size(), pieces_each};
  }
  int action_of(Move move) const { return detail::focus::action_table.action_of(move); }
  Move move_of(int action) const { return detail::focus::action_table.move_of(action); }

  void mark_legal(const Focus::State& state, std::span<std::uint64_t> words) const {
    using namespace detail::focus;
    if (game_.is_over(state)) return;
    for (std::uint64_t own = state.controlled[state.mover]; own != 0;) {
      const int from = detail::pop_lowest(own);
      const CellActions& actions = cell_actions[from];
      detail::insert_actions(words, actions.first,
                             actions.by_height[height_of(state.stacks[from])]);
    }
    constexpr int drops = std::popcount(cells);
    detail::insert_actions(words, action_table.size() - drops,
                           state.reserve[state.mover] > 0 ? detail::bit(drops) - 1 : 0);
  }

  /// A piece may come back from the reserve, but not from capture.
  bool is_irreversible(const Focus::State& state, Move move) const {
    return game_.taken(state, move) > 0 && game_.after(state, move).captured != state.captured;
  }

  void observe(const Focus::State& state, Player player, std::span<std::int8_t> planes) const {
    using namespace detail::focus;
    constexpr int area = side * side;
    using Lanes [[gnu::vector_size(16)]] = std::int8_t;
    std::int8_t* const red = &planes[player * max_height * area];
    std::int8_t* const green = &planes[opponent(player) * max_height * area];
    for (int cell = 0; cell < area; cell += sizeof(Lanes)) {
      Lanes stacks;
      std::memcpy(&stacks, &state.stacks[cell], sizeof stacks);
#pragma GCC unroll 5
      for (int depth = 0; depth < max_height; ++depth) {
        const Lanes pieces = (stacks >= static_cast<std::int8_t>(2 << depth)) & 1;
        const Lanes reds = ((stacks & static_cast<std::int8_t>(1 << depth)) == 0) & pieces;
        const Lanes greens = pieces - reds;
        std::memcpy(red + depth * area + cell, &reds, sizeof reds);
        std::memcpy(green + depth * area + cell, &greens, sizeof greens);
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
    const auto image = [this](int action, std::span<const int> map) {
      const auto mapped = [&](std::uint8_t index) {
        return index == Focus::from_reserve ? index : static_cast<std::uint8_t>(map[index]);
      };
      return action_of({mapped(move_of(action).from), mapped(move_of(action).to)});
    };
    return grid_symmetries(shapes(), image);
  }

  FeatureSet features() const {
    return {.count = detail::focus::feature_total,
            .with_planes = false,
            .hidden_units = 32,
            .same_for_both_movers = true};
  }

  template <class Visit>
  void for_each_feature(const Focus::State& state, Visit&& visit) const {
    detail::focus::list_features(state, visit);
  }

  /// The pieces that each side has taken off the board.
  Score material_lead(const Focus::State& state) const {
    const auto of = [&](Player player) { return state.captured[player] + state.reserve[player]; };
    return piece_score * (of(state.mover) - of(opponent(state.mover)));
  }

 private:
  Focus game_;
  std::optional<Player> draws_go_to_;
};

}  // namespace games
