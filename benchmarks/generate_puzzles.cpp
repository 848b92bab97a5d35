// Times generating, solving and explaining puzzles of each kind, in CPU time, and rates them.

#include <algorithm>
#include <cstdio>
#include <cstdlib>
#include <ctime>
#include <utility>
#include <vector>

#include <games/engines/battleship/puzzle.hpp>

#include "command_line.hpp"
#include "core/quantile.hpp"

using namespace games::battleship;
using games::detail::quantile;

namespace {

struct Times {
  double total = 0;
  double worst = 0;

  auto operator()(auto work) {
    const std::clock_t start = std::clock();
    auto result = work();
    const double milliseconds = 1e3 * static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC;
    total += milliseconds;
    worst = std::max(worst, milliseconds);
    return result;
  }
};

void measure(ClueKind kind, Difficulty difficulty, int seeds, const Options& options) {
  Times generating, solving, explaining;
  int searched = 0;
  std::vector<double> ratings;
  for (int seed = 0; seed < seeds; ++seed) {
    const Puzzle puzzle = generating([&] { return generate(seed, kind, difficulty, options); });
    if (solving([&] { return puzzle.solutions(2); }).size() != 1) std::abort();
    searched +=
        std::ranges::any_of(explaining([&] { return puzzle.explain(); }), [](const Step& step) {
          return step.text.find("search of all cases") != std::string::npos;
        });
    ratings.push_back(puzzle.rating());
  }
  for (const Times& times : {generating, solving, explaining}) {
    std::printf("%9.2f %7.1f", times.total / seeds, times.worst);
  }
  std::printf("%18d  %.1f to %.1f\n", searched, quantile(ratings, 0.1), quantile(ratings, 0.9));
}

void measure_all(int seeds, int side) {
  Options options{.width = side, .height = side};
  if (side > 10) options.ships.push_back(5);
  std::puts(
      "ms, mean and worst:      generate            solve          explain  needing a search"
      "  middle 80% of ratings");
  for (const auto& [kind, kind_name] :
       {std::pair{ClueKind::numbers, "numbers"}, {ClueKind::tallies, "tallies"}}) {
    for (const auto& [difficulty, name] : {std::pair{Difficulty::easy, "easy"},
                                           {Difficulty::medium, "medium"},
                                           {Difficulty::hard, "hard"}}) {
      std::printf("%s, %-7s", kind_name, name);
      measure(kind, difficulty, seeds, options);
    }
  }
}

}  // namespace

int main(int argc, char** argv) {
  int seeds = 50;
  int side = 10;
  command_line::options_description described("The time to make, solve and explain puzzles");
  auto add = described.add_options();
  add("seeds", command_line::into(seeds), "puzzles of each kind");
  add("side", command_line::into(side), "of the sea; above 10 there is also a ship of five");
  return command_line::parse_and_run(argc, argv, described, [&] { measure_all(seeds, side); });
}
