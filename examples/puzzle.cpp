#include <iostream>

#include <games/engines/battleship/puzzle.hpp>

int main() {
  using namespace games::battleship;
  const Puzzle puzzle = generate(1, ClueKind::tallies, Difficulty::medium);
  std::cout << puzzle.to_string() << '\n' << puzzle.solutions().front().to_string() << '\n';
  for (const Step& step : puzzle.explain()) std::cout << step.text << '\n';
}
