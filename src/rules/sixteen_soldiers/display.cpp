#include <bit>

#include <games/core/text.hpp>
#include <games/rules/sixteen_soldiers/display.hpp>

namespace games {

namespace {

std::string point_name(int point) {
  return display::cell_name(point % detail::soldiers::files, point / detail::soldiers::files);
}

display::Board empty_soldiers_board() {
  namespace soldiers = detail::soldiers;
  const auto is_point = [](int file, int rank) {
    return (soldiers::points & detail::bit(soldiers::files * rank + file)) != 0;
  };
  display::Board board = display::grid({.files = soldiers::files,
                                        .ranks = soldiers::ranks,
                                        .surface = display::Surface::points,
                                        .cell_size = 50,
                                        .has_cell = is_point});
  for (std::uint64_t left = soldiers::points; left != 0;) {
    const int from = detail::pop_lowest(left);
    for (std::uint64_t later = soldiers::links[from].neighbours & left; later != 0;) {
      board.panels[0].lines.emplace_back(point_name(from), point_name(detail::pop_lowest(later)));
    }
  }
  return board;
}

}  // namespace

display::Board Display<SixteenSoldiers>::board(const SixteenSoldiers& game,
                                               const SixteenSoldiers::State& state) {
  display::Board board = empty_soldiers_board();
  board.put(game.pieces(state));
  if (state.jumper != SixteenSoldiers::no_point) {
    board.notes.push_back("The soldier on " + point_name(state.jumper) + " is jumping.");
    if (game.is_legal(state, SixteenSoldiers::stop)) board.prompts.next = "Jump on, or stop.";
  }
  const auto count = [&](Player player) {
    return std::popcount(player == state.mover ? state.own : state.enemy);
  };
  board.notes.push_back(detail::concat("White has ", count(0), ", Black has ", count(1), "."));
  return board;
}

display::Clicks Display<SixteenSoldiers>::clicks(const SixteenSoldiers&,
                                                 const SixteenSoldiers::State&,
                                                 SixteenSoldiers::Move move) {
  if (move == SixteenSoldiers::stop) return {.button = "Stop jumping"};
  return {{point_name(move.from), point_name(move.to)}};
}

}  // namespace games
