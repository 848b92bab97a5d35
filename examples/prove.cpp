#include <games/engines/paratrooper.hpp>
#include <games/search/solve.hpp>

int main() {
  const games::Paratrooper game({.width = 5, .height = 6, .turns = 9});
  const auto solution =
      games::solve(game, game.start(), {.seconds = 10}, games::ParatrooperExpert{});
  return solution.value == 1 ? 0 : 1;
}
