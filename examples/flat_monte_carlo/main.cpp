// A search algorithm from outside the library, in an engine and in the arena.

#include <iostream>

#include <games/games.hpp>
#include <games/runtime/describe_algorithm.hpp>

#include "flat_monte_carlo.hpp"

static_assert(games::Searcher<FlatMonteCarlo<games::Focus>, games::Focus>);

int main() {
  const games::CustomAlgorithm flat = games::describe_algorithm("flat", make_flat);
  const games::Engine mine({.nodes = 200, .custom_algorithm = flat});
  const games::Engine random({.algorithm = games::Algorithm::random});
  const auto result = games::arena("tac_tickle", mine, random, {.games = 20});

  std::cout << "Against random moves: " << result.wins << " won, " << result.draws << " drawn, "
            << result.losses << " lost.\n";
  return result.interval.first > 0 ? 0 : 1;
}
