#include <games/runtime/arena.hpp>

namespace games::detail {

Match MatchFactory::operator()(const GameSeeds& seeds) const {
  Match match(name, options, {.seed = seeds.deal}, registry);
  Random random(seeds.opening);
  play_opening(match, opening_moves, random);
  return match;
}

std::string MatchFactory::describe() const {
  const Match match(name, options, {.seed = 0}, registry);
  std::string line = rules_line(match);
  for (const auto& [option, value] : options) {
    if (name_key(option) == match.game().secret_option) line += concat(", ", value.to_string());
  }
  return line;
}

}  // namespace games::detail
