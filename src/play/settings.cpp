#include <games/core/threads.hpp>
#include <games/play/settings.hpp>
#include <games/search/scores.hpp>

namespace games::detail {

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
  if (settings.custom_algorithm && settings.algorithm != Algorithm::automatic) {
    throw InvalidOption("give an algorithm or a custom_algorithm, not both");
  }
  if (settings.chance_model) check_chance_model(*settings.chance_model);
  if (!settings.seed) settings.seed = fresh_seed();
  return settings;
}

void refuse_unbound_network(const EngineSettings& settings) {
  if (!settings.network) return;
  throw InvalidOption(
      "a BasicEngine takes a network through use_network(NetworkEvaluator(game, network)), and "
      "not in its settings");
}

void refuse_two_evaluations() { throw InvalidOption("give a network or evaluate, not both"); }

void check_viewer_is_mover(Player viewer, Player mover) {
  if (viewer == mover) return;
  throw IllegalMove(concat("this is player ", viewer, "'s view, but the other is to move"));
}

void refuse_illegal_choice(const CustomAlgorithm& algorithm) {
  throw Error(concat("the algorithm ", algorithm.name(), " chose a move that is not legal"));
}

}  // namespace games::detail
