#include <games/core/text.hpp>
#include <games/rules/focus/display.hpp>

namespace games {

namespace {

std::string reserve_name(Player player) { return detail::concat("reserve ", player); }

}  // namespace

display::Board Display<Focus>::board(const Focus& game, const Focus::State& state) {
  display::Board board = display::grid({.has_cell = [](int file, int rank) {
    return (detail::focus::cells & detail::bit(detail::focus::side * rank + file)) != 0;
  }});
  // Red is dark and green is pale, so that they differ without their hues.
  board.pieces = {display::PieceStyle::Kind::stack,
                  {{{"#c02a22", "#a01d17", display::colours::bright},
                    {"#c9f5d0", "#93d9a3", display::colours::ink}}}};
  board.put(game.pieces(state));
  for (const Player player : {0, 1}) {
    const int count = state.reserve[player];
    board.counters.push_back({reserve_name(player), player, count,
                              detail::concat(game.player_name(player), ": ", count, " in reserve"),
                              detail::concat("has captured ", state.captured[player])});
  }
  if (state.reserve[state.mover] > 0) {
    board.prompts.first = "Drag a stack or your reserve, or click it to see where it can go.";
  }
  board.prompts.labels = "The number is how many pieces move.";
  return board;
}

display::Clicks Display<Focus>::clicks(const Focus&, const Focus::State& state, Focus::Move move) {
  const auto cell_name = [](int cell) {
    return display::cell_name(cell % detail::focus::side, cell / detail::focus::side);
  };
  if (move.from == Focus::from_reserve) return {{reserve_name(state.mover), cell_name(move.to)}};
  display::Clicks clicks{{cell_name(move.from), cell_name(move.to)}};
  if (detail::focus::height_of(state.stacks[move.from]) > 1) {
    clicks.label = detail::concat(detail::focus::distance(move.from, move.to));
  }
  return clicks;
}

}  // namespace games
