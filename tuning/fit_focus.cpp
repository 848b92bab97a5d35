// Fits the evaluation of Focus by self-play, starting from the library's own weights, and prints
// the source file that holds the new ones.

#include <cmath>
#include <iostream>

#include <games/engines/focus.hpp>
#include <games/play/arena.hpp>
#include <games/search/alpha_beta.hpp>

#include "../benchmarks/command_line.hpp"
#include "least_squares.hpp"
#include "self_play.hpp"

namespace {

using namespace games;
using namespace games::detail::focus;

struct Flags {
  int rounds = 6;
  int games = 1000;
  std::uint64_t nodes = 1000;
  std::uint64_t seed = 1;
};

void play_games(const Weights& weights, const Flags& flags, Random& random,
                tuning::LeastSquares& regression) {
  AlphaBeta search(Focus{}, FocusExpert(weights), {.noise = 100});
  const auto think = [&](const BasicMatch<Focus>& match) {
    return search.analyze(match.history(), {.nodes = flags.nodes}, {}, random.next());
  };
  for (int game = 0; game < flags.games; ++game) {
    BasicMatch<Focus> match;
    // Some long openings give lopsided positions, which even games would seldom reach.
    detail::play_opening(match, static_cast<int>(4 + random.below(game % 4 == 0 ? 120 : 8)),
                         random);
    for (const auto& [state, target] : tuning::play_out(match, think, material)) {
      tuning::LeastSquares::Row row;
      for_each_feature(state, [&](int feature, int count) { row.emplace_back(feature, count); });
      regression.add(row, target);
    }
  }
}

void fit(const Flags& flags) {
  Random random(flags.seed);
  Weights weights = fitted_weights;
  tuning::LeastSquares regression(feature_count);
  for (int round = 1; round <= flags.rounds; ++round) {
    regression.decay(0.7);
    play_games(weights, flags, random, regression);
    const auto fitted = regression.solve(100);
    for (int i = 0; i < feature_count; ++i)
      weights[i] = static_cast<std::int16_t>(std::lround(fitted[i]));
    std::clog << "round " << round << '\n';
  }
  std::cout
      << "// Printed by tuning/fit_focus.cpp.\n\n#include <games/engines/focus/features.hpp>\n\n"
      << "const games::detail::focus::Weights games::detail::focus::fitted_weights = {"
      << detail::join(weights, ", ") << "};\n";
}

}  // namespace

int main(int argc, char** argv) {
  using command_line::into;
  Flags flags;
  command_line::options_description described("Fits the evaluation of Focus by self-play");
  auto add = described.add_options();
  add("rounds", into(flags.rounds), "how often the weights are fitted anew");
  add("games", into(flags.games), "in each round");
  add("nodes", into(flags.nodes), "for each move");
  add("seed", into(flags.seed), "of the openings");
  return command_line::parse_and_run(argc, argv, described, [&] { fit(flags); });
}
