#pragma once

// A built-in game's options, given as NAME=VALUE, for this library and for the engine of release
// 0.1.

#include <string>
#include <vector>

#include <games/games.hpp>

namespace game_options {

inline games::Options parse(const std::vector<std::string>& texts) {
  games::Options options;
  for (const std::string& text : texts) {
    options[text.substr(0, text.find('='))] = text.substr(text.find('=') + 1);
  }
  return options;
}

/// `path` is the program that benchmarks/release/build makes.
inline games::Program release_engine(const std::string& path, const std::string& game,
                                     const std::vector<std::string>& texts, double seconds) {
  std::vector<std::string> command = {path, game};
  command.insert(command.end(), texts.begin(), texts.end());
  return games::Program(command, {.seconds = seconds});
}

}  // namespace game_options
