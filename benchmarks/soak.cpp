// Plays many games by name, each with a new match and a new engine, and prints the peak memory as
// it goes. A leak would show as growth.

#include <iostream>
#include <sys/resource.h>

#include <games/games.hpp>

#include "command_line.hpp"

namespace {

using namespace games;

void soak(int games) {
  // Short forms of the games, so that a million take minutes.
  const std::vector<std::pair<std::string, Options>> kinds = {
      {"battleship", {{"width", 5}, {"height", 4}, {"ships", {2, 1}}}},
      {"focus", {{"quiet_limit", 12}}},
      {"paratrooper", {{"width", 5}, {"height", 5}}},
      {"sixteen_soldiers", {{"quiet_limit", 6}}},
      {"tac_tickle", {{"quiet_limit", 20}}},
      {"wythoff", {}}};
  for (int game = 1; game <= games; ++game) {
    const auto& [name, options] = kinds[game % kinds.size()];
    const auto seed = static_cast<std::uint64_t>(game);
    Match match(name, options, {.seed = seed});
    // Now and then a game is searched, and saved and loaded.
    const bool thorough = game % 101 == 0;
    const Algorithm search = game % 5 < 2 ? Algorithm::mcts : Algorithm::automatic;
    Engine engine({.level = 1, .seed = seed, .algorithm = thorough ? search : Algorithm::random});
    while (!match.is_over()) match.play(engine.choose(match));
    if (thorough) match = Match::from_record(match.record());
    if (game % std::max(games / 10, 1) == 0) {
      rusage usage{};
      getrusage(RUSAGE_SELF, &usage);
      std::cout << game << " games: peak memory " << usage.ru_maxrss << " kB\n" << std::flush;
    }
  }
}

}  // namespace

int main(int argc, char** argv) {
  int games = 1'000'000;
  command_line::options_description described("Many games in flat memory");
  described.add_options()("games", command_line::into(games), "how many");
  return command_line::parse_and_run(argc, argv, described, [&] { soak(games); });
}
