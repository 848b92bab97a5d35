// What a new game gets for nothing, checked against published facts.

#include <iostream>
#include <string_view>

#include <games/play/arena.hpp>
#include <games/play/engine.hpp>
#include <games/search/solve.hpp>
#include <games/testing/conformance.hpp>

#include "display.hpp"
#include "encoding.hpp"
#include "expert.hpp"

int main() {
  const ConnectFour game;
  games::check_conformance(game, {.perft = {7, 49, 343, 2'401, 16'807, 117'649, 823'536}});
  games::check_encoding(game);
  games::check_display(game);
  games::check_expert(game, ConnectFourExpert{});
  std::cout << "It conforms.\n";

  for (const int width : {4, 5}) {
    const ConnectFour small(width, 4);
    if (games::solve(small, small.start()).value != 0) return 1;
    std::cout << width << " x 4 is a draw.\n";
  }

  auto state = game.start();
  for (const char column : std::string_view("45225443"))
    state = game.after(state, game.parse_move({&column, 1}));
  const auto solution = games::solve(game, state, {.threads = 2}, ConnectFourExpert{});
  if (solution.value != 1 || solution.distance != 19) return 1;
  std::cout << "After 45225443, Red wins in 19 moves.\n";

  const games::BasicEngine tree(game, {.nodes = 2000, .algorithm = games::Algorithm::mcts});
  const games::BasicEngine alpha_beta(game, {.depth = 4, .algorithm = games::Algorithm::alphabeta});
  const auto result = games::arena(game, tree, alpha_beta, {.games = 40});
  std::cout << "Tree search against alpha-beta: " << result.wins << " won, " << result.draws
            << " drawn, " << result.losses << " lost.\n";
  return result.wins > result.losses ? 0 : 1;
}
