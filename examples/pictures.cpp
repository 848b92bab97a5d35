// Prints a picture of a match, and then plays the part of a host that shows a board.

#include <iostream>

#include <games/games.hpp>

int main() {
  const games::Match match("tac_tickle");
  std::cout << match.svg({.values = games::solve(match, {.all_moves = true}), .size = 400}) << '\n';

  games::Sitting sitting("tac_tickle");
  games::Engine engine({.level = 3});
  sitting.click("a1");
  sitting.click("a2");
  while (const auto request = sitting.request()) {
    sitting.answer(request->number, engine.choose(request->view));
  }
  const games::SittingScreen screen = sitting.screen();
  return screen.moves.size() == 2 ? 0 : 1;
}
