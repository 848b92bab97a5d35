// Searches fixed positions to a fixed depth. The count of nodes is the search's signature: it is
// the same on every machine, and changes only when the search or an evaluation does.

#include <chrono>
#include <iostream>
#include <utility>

#include "positions.hpp"

int main() {
  std::uint64_t nodes = 0;
  std::chrono::duration<double> spent{};
  for (const auto& [name, depth] :
       {std::pair{"sixteen_soldiers", 12}, {"focus", 7}, {"paratrooper", 7}}) {
    for (const games::Match& match : positions::through_a_game(name)) {
      // Unlike level 5, level 4 tries no proof first. It has the paratrooper's smaller network.
      games::Engine engine({.level = 4, .seed = 1, .depth = depth});
      const auto start = std::chrono::steady_clock::now();
      nodes += engine.analyze(match).nodes;
      spent += std::chrono::steady_clock::now() - start;
    }
  }
  std::cout << "Nodes searched: " << nodes << '\n';
  std::cerr << "Nodes/second: "
            << static_cast<std::uint64_t>(static_cast<double>(nodes) / spent.count()) << '\n';
}
