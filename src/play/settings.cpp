#include <array>
#include <string>
#include <vector>

#include <games/core/threads.hpp>
#include <games/play/settings.hpp>
#include <games/search/scores.hpp>

namespace games::detail {

Algorithm parse_algorithm(std::string_view name) {
  const std::vector<std::string> names = {"auto", "alphabeta", "minimax", "mcts", "random"};
  return static_cast<Algorithm>(detail::choose_name("algorithm", name, names));
}

EngineSettings checked(EngineSettings settings) {
  constexpr std::size_t least_memory = 1 << 16;
  if (settings.level < 1 || settings.level > max_level) {
    throw InvalidOption(concat("level must be from 1 to ", max_level, ", not ", settings.level));
  }
  check_limits({settings.depth, settings.nodes, settings.seconds});
  check_thread_count(settings.threads);
  if (settings.memory.value_or(least_memory) < least_memory) {
    throw InvalidOption(concat("memory is in bytes, and must be at least ", least_memory, ", not ",
                               *settings.memory));
  }
  if (!settings.seed) settings.seed = fresh_seed();
  return settings;
}

Handicap handicap_of(int level) {
  // Level 1 takes what it sees without asking what comes back, as a beginner does.
  constexpr std::array<Handicap, max_level> levels = {{
      {.depth = 1, .simulations = 12, .quiescence_depth = 0, .noise = 700},
      {.depth = 2, .nodes = 2'000, .simulations = 100, .quiescence_depth = 2, .noise = 350},
      {.depth = 4, .nodes = 8'000, .simulations = 1'000, .noise = 120},
      {.nodes = 60'000, .simulations = 15'000, .noise = 30},
      {.noise = 4},
  }};
  return levels.at(level - 1);
}

}  // namespace games::detail
