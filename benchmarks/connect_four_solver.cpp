// Solves Connect Four positions with no expert, for benchmarks/connect_four_solver.py. It also
// compiles against release 0.1. Each line of input is the columns played, and each line of output
// the value, the distance and the seconds, with "?" for what was not proved.

#include <chrono>
#include <iostream>
#include <optional>
#include <string>

#include <games/search/solve.hpp>

#include "../examples/connect_four/connect_four.hpp"

int main() {
  const ConnectFour game;
  const auto text = [](std::optional<int> number) {
    return number ? std::to_string(*number) : "?";
  };
  for (std::string columns; std::cin >> columns;) {
    auto state = game.start();
    for (const char column : columns) state = game.after(state, game.parse_move({&column, 1}));
    const auto start = std::chrono::steady_clock::now();
    const auto solution = games::solve(game, state, {.seconds = 60});
    const std::chrono::duration<double> spent = std::chrono::steady_clock::now() - start;
    std::cout << text(solution.value) << ' ' << text(solution.distance) << ' ' << spent.count()
              << '\n';
  }
}
