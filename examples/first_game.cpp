#include <iostream>

#include <games/games.hpp>

int main() {
  games::Match match("sixteen_soldiers", {{"capture", "compulsory"}});
  games::Engine engine({.level = 3, .seed = 1});
  while (!match.is_over()) match.play(engine.choose(match));
  std::cout << match.diagram() << '\n' << *match.reason() << '\n';
}
