// Trains a network for as many seconds as it is told, and plays it against plain tree search.

#include <cstdlib>
#include <iostream>

#include <games/learning/training.hpp>
#include <games/play/arena.hpp>

#include "encoding.hpp"

int main(int argc, char** argv) try {
  const double seconds = argc > 1 ? std::strtod(argv[1], nullptr) : 10;

  const Breakthrough game;
  const games::ValueNetwork network = games::train(game, {.seconds = seconds});
  network.save("breakthrough.network");

  games::BasicEngine trained(game, {.seconds = 0.002});
  trained.use_network(games::NetworkEvaluator(game, network));

  const games::BasicEngine untrained(game, {.seconds = 0.002});
  const auto result = games::arena(game, trained, untrained, {.games = 20});
  std::cout << "After " << network.history().size() << " generations it won " << result.wins
            << " games of 20.\n";
} catch (const games::Error& error) {
  std::cerr << error.what() << '\n';
  return 2;
}
