// Checks the rules against Fairy-Stockfish's counts of move sequences.

#include <iostream>

#include <games/testing/conformance.hpp>

#include "breakthrough.hpp"

int main() {
  games::check_conformance(Breakthrough{}, {.perft = {22, 484, 11'132, 256'036, 6'182'818}});
  std::cout << "It conforms.\n";
}
