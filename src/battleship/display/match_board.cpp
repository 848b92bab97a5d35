#include <games/core/text.hpp>
#include <games/rules/battleship/display.hpp>

#include "battleship/answer.hpp"
#include "battleship/display/sea.hpp"
#include "battleship/geometry.hpp"

namespace games {

display::Board Display<Battleship>::board(const Battleship& game, const Battleship::View& view,
                                          const display::Past<Battleship>& past) {
  using namespace detail::battleship;
  std::array<Cells, 2> latest_shot_at{};
  for (const auto& [shooter, move] : past) latest_shot_at[opponent(shooter)] = Cells::of(move.cell);

  Clues clues = empty_sea(game.options());
  const Cells land = marked(clues, Mark::water);
  display::Board board{.pieces = {display::PieceStyle::Kind::none},
                       .shows_moves = false,
                       .prompts = {.first = "Click a cell of the enemy's sea to shoot."},
                       .main_panel = 1};
  const auto prefix_of = [&](Player owner) { return owner == view.player ? own_sea_prefix : ""; };
  for (const Player owner : {view.player, opponent(view.player)}) {
    clues.marks = view.marks[owner];
    const Cells ships = owner == view.player ? view.fleet.cells : Cells{};
    board.panels.push_back(
        sea_panel(clues, {prefix_of(owner), land, ships, latest_shot_at[owner]}));
  }
  board.panels[0].heading = detail::concat("Your sea (player ", view.player, ")");
  board.panels[1].heading = "Enemy's sea";

  if (!past.empty()) {
    const auto [shooter, move] = past.back();
    const std::string cell = game.format_move(move);
    ring(board.at(prefix_of(opponent(shooter)) + cell), display::colours::ink);
    board.last_move = detail::concat(cell, " by player ", shooter, ", ",
                                     answer_text(view.marks[opponent(shooter)][move.cell]));
  }
  return board;
}

std::map<std::string, double> Display<Battleship>::heat(const Battleship& game,
                                                        const Battleship::View& view,
                                                        const Stop& stop) {
  return detail::battleship::ship_chances(battleship::Puzzle(game.clues(view)), stop);
}

void Display<Battleship>::reveal(const Battleship&, const Battleship::State& state, Player viewer,
                                 display::Board& board) {
  using namespace detail::battleship;
  const Cells& ships = state.ships[opponent(viewer)];
  add_ships(board.panels[1], ships_through(ships, ships - state.shots[opponent(viewer)]));
}

}  // namespace games
