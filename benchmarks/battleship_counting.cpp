// Exact chances beside a plain sweep, the hardest grids known, and drawing fleets. CPU time.

#include <algorithm>
#include <cstdio>
#include <ctime>
#include <map>
#include <sys/resource.h>

#include <games/core/error.hpp>
#include <games/rules/battleship/options.hpp>

#include "battleship/answer.hpp"
#include "battleship/layouts/counting.hpp"
#include "battleship/layouts/sampling.hpp"
#include "battleship/shooter/shooter.hpp"
#include "battleship_plain_sweep.hpp"

using namespace games;
using namespace games::detail::battleship;

namespace {

template <class Work>
double milliseconds(Work work) {
  const std::clock_t start = std::clock();
  work();
  return 1e3 * static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC;
}

long peak_megabytes() {
  rusage usage{};
  getrusage(RUSAGE_SELF, &usage);
  return usage.ru_maxrss / 1024;
}

Cells fleet_for(const Clues& sea, std::uint64_t seed) {
  Random random(seed);
  return FleetSampler(sea).draw(random).cells;
}

/// Tallies the rows and columns whose bits are set.
Clues with_tallies(Clues clues, const Cells& ships, unsigned rows, unsigned columns) {
  for (int i = 0; i < max_side; ++i) {
    if (((rows >> i) & 1) != 0) clues.row_tallies[i] = 0;
    if (((columns >> i) & 1) != 0) clues.column_tallies[i] = 0;
  }
  for (const int cell : ships) {
    if (auto& tally = clues.row_tallies[row_of(cell)]) ++*tally;
    if (auto& tally = clues.column_tallies[column_of(cell)]) ++*tally;
  }
  return clues;
}

void beside_plain_sweep() {
  std::puts("grid                 plain ms    ours ms   ratio");
  const auto compare = [](const std::string& name, const std::vector<Clues>& grids) {
    double plain_time = 0;
    double our_time = 0;
    for (const Clues& clues : grids) {
      std::vector<std::uint64_t> expected;
      CellCounts counts;
      our_time += milliseconds([&] { counts = count_by_cell(clues); });
      plain_time += milliseconds([&] { expected = plain::Sweep(clues).covering(); });
      for (int i = 0; i < 100; ++i) {
        if (counts.covering[cell_at(i / 10, i % 10)] != expected[i]) throw Error("counts differ");
      }
    }
    std::printf("%-18s %10.2f %10.2f %7.1f\n", name.c_str(), plain_time / grids.size(),
                our_time / grids.size(), plain_time / our_time);
  };
  compare("empty", {Clues{}});
  for (const auto& [numbers, count] : {std::pair{3, 3}, {10, 10}, {20, 50}}) {
    std::vector<Clues> grids(count);
    for (int seed = 0; seed < count; ++seed) {
      const Cells ships = fleet_for(Clues{}, seed);
      Random random(seed);
      for (int i = 0; i < numbers; ++i) {
        const Cells water = unshot_cells(grids[seed]) - ships;
        answer_shot(grids[seed], ships, water.nth(static_cast<int>(random.below(water.size()))));
      }
    }
    compare(std::to_string(numbers) + " numbers", grids);
  }
  std::vector<Clues> game;
  const Cells ships = fleet_for(Clues{}, 0);
  for (Clues clues; !is_sunk(clues, ships);) {
    answer_shot(clues, ships, rate_shots(clues, {.level = 4}).shots.front().cell);
    game.push_back(clues);
  }
  compare("a game's shots", game);
}

void report(const std::string& name, const Clues& clues) {
  std::string outcome;
  const double time = milliseconds([&] {
    try {
      outcome = count_by_cell(clues).layouts.str() + " layouts";
    } catch (const TooLarge&) {
      outcome = "too large";
    }
  });
  std::printf("%-34s %9.1f ms, peak so far %4ld MB: %s\n", name.c_str(), time, peak_megabytes(),
              outcome.c_str());
  std::fflush(stdout);
}

void hard_grids() {
  for (const int number : {1, 2, 3}) {
    Clues cross;
    for (const int i : {1, 3, 6, 8}) {
      cross.marks[cell_at(4, i)] = cross.marks[cell_at(i, 4)] = numbered_miss(number);
    }
    report("a cross of " + std::to_string(number) + "s", cross);
  }
  // A tally of 4 each way lets the longest ship lie anywhere along it.
  for (const int lines : {2, 10, 3, 4, 9, 8, 7, 6, 5}) {
    Clues clues;
    for (int i = 0; i < lines; ++i) {
      const int line = (2 * i + 1) * 5 / lines;
      const int tally = lines < 7 ? 3 : std::array{2, 1, 3, 2, 4, 1, 2, 2, 1, 2}[i];
      clues.row_tallies[line] = clues.column_tallies[line] =
          i == lines / 2 && lines < 7 ? 4 : tally;
    }
    report(std::to_string(lines) + " tallies each way", clues);
  }
}

void large_seas() {
  const Clues sea =
      empty_sea({.width = 12, .height = 12, .ships = {5, 4, 3, 3, 2, 2, 2, 1, 1, 1, 1}});
  for (int seed = 0; seed < 8; ++seed) {
    const Cells ships = fleet_for(sea, seed);
    Clues clues = with_tallies(sea, ships, 0xFFF, 0xFFF);
    for (const int part : {2, 8, 14, 20}) clues.marks[ships.nth(part)] = Mark::ship;
    report("12 x 12, tallies and four hints", clues);
  }
  for (int seed = 0; seed < 4; ++seed) {
    const Cells ships = fleet_for(sea, seed);
    Clues clues = sea;
    Random random(seed);
    for (int i = 0; i < 25; ++i) {
      const Cells water = unshot_cells(clues) - ships;
      answer_shot(clues, ships, water.nth(static_cast<int>(random.below(water.size()))));
    }
    report("12 x 12, 25 numbers", clues);
  }
  for (const int side : {16, 13, 12, 11}) {
    report("empty, side " + std::to_string(side), empty_sea({.width = side, .height = side}));
  }
}

void drawing() {
  for (const int side : {7, 8, 9, 10, 16}) {
    constexpr int draws = 2000;
    std::optional<FleetSampler> sampler;
    const double set_up =
        milliseconds([&] { sampler.emplace(empty_sea({.width = side, .height = side})); });
    Random random(1);
    const double time = milliseconds([&] {
      for (int i = 0; i < draws; ++i) sampler->draw(random);
    });
    std::printf("side %2d: %.2f ms to set up, %.1f us a fleet\n", side, set_up, 1e3 * time / draws);
  }
}

}  // namespace

int main(int argc, char** argv) {
  const std::map<std::string, void (*)()> parts = {{"plain", beside_plain_sweep},
                                                   {"hard", hard_grids},
                                                   {"large", large_seas},
                                                   {"draw", drawing}};
  const auto part = parts.find(argc == 2 ? argv[1] : "plain");
  if (part == parts.end())
    return std::puts("usage: battleship_counting [plain|hard|large|draw]"), 2;
  part->second();
}
