// Checks the rules against Fairy-Stockfish's counts of move sequences, then the encoding and the
// board.

#include <iostream>

#include <games/testing/conformance.hpp>

#include "display.hpp"
#include "encoding.hpp"

int main() {
  games::check_conformance(Breakthrough{}, {.perft = {22, 484, 11'132, 256'036, 6'182'818}});
  games::check_encoding(Breakthrough{});
  games::check_display(Breakthrough{});
  std::cout << "It conforms.\n";
}
