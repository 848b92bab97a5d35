// Plays any of the six games against the engine: play_any focus

#include <iostream>
#include <string>

#include <games/games.hpp>

int main(int argc, char** argv) try {
  games::Match match(argc > 1 ? argv[1] : "tac_tickle");
  games::Engine engine({.level = 3});
  std::cout << match.game().rules << '\n';
  while (!match.is_over()) {
    if (match.to_move() == 1) {
      const std::string move = engine.choose(match);
      std::cout << "The engine plays " << move << ' ' << match.play(move).answer.value_or("")
                << '\n';
      continue;
    }
    std::cout << match.view(0).diagram() << "\nYour move: ";
    std::string move;
    if (!std::getline(std::cin, move)) return 0;
    try {
      std::cout << match.play(move).answer.value_or("") << '\n';
    } catch (const games::IllegalMove& error) {
      std::cout << error.what() << '\n';
    }
  }
  std::cout << match.view(0).diagram() << '\n' << *match.reason() << '\n';
} catch (const games::Error& error) {
  std::cerr << error.what() << '\n';
  return 2;
}
