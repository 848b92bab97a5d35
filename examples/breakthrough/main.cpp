// Checks the rules against Fairy-Stockfish's counts of move sequences, and the encoding.

#include <iostream>

#include <games/testing/conformance.hpp>

#include "encoding.hpp"

int main() {
  games::check_conformance(Breakthrough{}, {.perft = {22, 484, 11'132, 256'036, 6'182'818}});
  games::check_encoding(Breakthrough{});
  std::cout << "It conforms.\n";
}
