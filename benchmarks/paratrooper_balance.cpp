// Which `turns` makes an even game? The engine plays itself with no limit on the crosses, so one
// set of games answers for every value.

#include <cstdio>
#include <map>

#include <games/engines/paratrooper.hpp>
#include <games/search/alpha_beta.hpp>

#include "command_line.hpp"

using namespace games;

namespace {

struct Flags {
  int side = 8;
  int games = 40;
  std::uint64_t nodes = 30'000;
  std::uint64_t seed = 1;
};

/// Each move gets from half to one and a half times the nodes, so that the games differ.
template <class G>
int crosses_drawn(const G& game, std::uint64_t nodes, Random& random) {
  AlphaBeta<G, ParatrooperExpert> search(game, {}, {.noise = 30});
  History<G> history(game, game.start());
  while (!history.is_over(game)) {
    const Limits limits{.nodes = 1 + nodes / 2 + random.below(nodes + 1)};
    history.push(game, search.analyze(history, limits, {}, random.next()).best_move);
  }
  return history.state().drawn;
}

template <class G>
void measure(const Flags& flags) {
  const G game({.width = flags.side, .height = flags.side, .turns = G::Cells::capacity});
  Random random(flags.seed);
  std::map<int, int> games_by_crosses;
  for (int played = 0; played < flags.games; ++played) {
    ++games_by_crosses[crosses_drawn(game, flags.nodes, random)];
  }
  int wins = flags.games;
  for (const auto& [crosses, count] : games_by_crosses) {
    std::printf("turns=%d: the paratrooper wins %d of %d\n", crosses, wins, flags.games);
    wins -= count;
  }
}

}  // namespace

int main(int argc, char** argv) {
  using command_line::into;
  Flags flags;
  command_line::options_description described("The paratrooper's crosses in self-play");
  auto add = described.add_options();
  add("side", into(flags.side), "of the square board");
  add("games", into(flags.games));
  add("nodes", into(flags.nodes), "for each move");
  add("seed", into(flags.seed));
  return command_line::parse_and_run(argc, argv, described, [&] {
    flags.side <= 8 ? measure<Paratrooper>(flags) : measure<LargeParatrooper>(flags);
  });
}
