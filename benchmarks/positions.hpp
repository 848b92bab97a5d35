#pragma once

#include <string>
#include <vector>

#include <games/games.hpp>

namespace positions {

/// The start, and every tenth position of a seeded game between weak engines: up to eight.
inline std::vector<games::Match> through_a_game(const std::string& name) {
  games::Match match(name, {}, {.seed = 1});
  games::Engine engine({.level = 2, .seed = 1});
  std::vector<games::Match> kept;
  for (int move = 0; move < 80 && !match.is_over(); ++move) {
    if (move % 10 == 0) kept.push_back(match);
    match.play(engine.choose(match));
  }
  return kept;
}

}  // namespace positions
