// Misses to sink uniform or hard fleets, and the CPU time that the shots take.

#include <algorithm>
#include <cmath>
#include <cstdio>
#include <ctime>
#include <iostream>
#include <map>

#include <games/core/error.hpp>
#include <games/rules/battleship/options.hpp>

#include "battleship/answer.hpp"
#include "battleship/layouts/hard_fleet.hpp"
#include "battleship/layouts/sampling.hpp"
#include "battleship/shooter/book.hpp"
#include "battleship/shooter/evaluation.hpp"
#include "battleship/shooter/layout_sample.hpp"
#include "battleship/shooter/shooter.hpp"
#include "command_line.hpp"

using namespace games;
using namespace games::detail::battleship;

namespace {

double cpu_seconds() { return static_cast<double>(std::clock()) / CLOCKS_PER_SEC; }

struct Mean {
  double count = 0;
  double sum = 0;
  double sum_of_squares = 0;

  void add(double value) {
    count += 1;
    sum += value;
    sum_of_squares += value * value;
  }
  double value() const { return sum / count; }
  double error() const {
    return std::sqrt((sum_of_squares - sum * value()) / std::max(count - 1, 1.0) / count);
  }
};

/// Measures luck: by how many misses, estimated, a shot turned out better against the true fleet
/// than against fresh draws that fit the same clues. The true fleet is just one more such draw, so
/// luck averages zero however poor the estimate, and taking it out leaves the mean as it was.
class LuckMeter {
 public:
  double luck_of(const Clues& clues, const Cells& ships, int cell, std::uint64_t seed) {
    LayoutSample sample = book_shot(clues, seed) ? pooled_draws(clues) : fresh_draws(clues, draws);
    sample.layouts.push_back(ships);
    const std::size_t size = sample.layouts.size();
    AnswerTable table(clues, sample.layouts);
    const auto shot = std::ranges::find(table.forecasts(), cell, &Forecast::cell);
    if (shot == table.forecasts().end() || shot->misses == 0) return 0;
    const double rate = misses_to_come(table.forecasts(), size, sample.bits) / sample.bits;
    double luck = 1.0 * shot->misses / size - (ships.contains(cell) ? 0 : 1);
    table.for_each_outcome(
        table.everything(), table.forecasts(), *shot, 8, [&](auto group, auto next) {
          const double share = 1.0 * group.size() / size;
          const double bits = std::max(0.0, sample.bits + std::log2(share));
          const double misses =
              next.empty() ? rate * bits : misses_to_come(next, group.size(), bits);
          luck += (share - std::ranges::count(group, size - 1)) * misses;
        });
    return luck;
  }

 private:
  static constexpr std::size_t draws = 500;

  LayoutSample fresh_draws(const Clues& clues, std::size_t count) {
    const auto counted = sweep_layouts(*PartialLayout::of(clues), default_counting_memory, {});
    LayoutSample sample = uniform_sample(*counted, 0, random_, {});
    const BigInt all = counted->count();
    while (sample.layouts.size() < count)
      sample.layouts.push_back(counted->at(random_below(all, random_)));
    return sample;
  }

  /// Openings are slow to count, and so share a large pool of draws.
  LayoutSample pooled_draws(const Clues& clues) {
    const auto [pool, is_new] = pools_.try_emplace(book_key(clues));
    if (is_new) pool->second = fresh_draws(clues, 16 * draws);
    LayoutSample sample = pool->second;
    random_.shuffle(sample.layouts);
    sample.layouts.resize(draws);
    return sample;
  }

  Random random_{0};
  std::map<std::string, LayoutSample> pools_;
};

struct Trial {
  Clues sea;
  std::uint64_t first_seed = 1'000'000;
  int fleets = 30;
  bool hard = false;
  bool without_luck = false;
};

void measure(const Trial& trial, Consultation consultation) {
  const FleetSampler sampler(trial.sea);
  LuckMeter meter;
  Mean misses;
  Mean misses_without_luck;
  double time = 0;
  double slowest = 0;
  for (int fleet = 1; fleet <= trial.fleets; ++fleet) {
    Random random(trial.first_seed + fleet);
    const Fleet uniform = sampler.draw(random);
    const Cells ships = (trial.hard ? hardened(uniform, trial.sea, random) : uniform).cells;
    consultation.seed = random.next();
    int missed = 0;
    double luck = 0;
    for (Clues clues = trial.sea; !is_sunk(clues, ships);) {
      const double start = cpu_seconds();
      const int cell = rate_shots(clues, consultation).shots.front().cell;
      const double taken = cpu_seconds() - start;
      time += taken;
      slowest = std::max(slowest, taken);
      if (trial.without_luck) luck += meter.luck_of(clues, ships, cell, consultation.seed);
      missed += answer_shot(clues, ships, cell);
    }
    misses.add(missed);
    misses_without_luck.add(missed + luck);
    if (fleet < trial.fleets && (fleet % 50 != 0 || time < 10)) continue;
    std::printf("level %d, %d fleets: %.3f +- %.3f misses", consultation.level, fleet,
                misses.value(), misses.error());
    if (trial.without_luck) {
      std::printf(" (%.3f +- %.3f without luck)", misses_without_luck.value(),
                  misses_without_luck.error());
    }
    std::printf("; %.1f ms a fleet, slowest shot %.1f ms\n", 1e3 * time / fleet, 1e3 * slowest);
    std::fflush(stdout);
  }
}

}  // namespace

int main(int argc, char** argv) {
  using command_line::into;
  using command_line::turning_on;
  std::vector<int> levels = {max_level};
  Trial trial;
  int side = 10;
  double seconds = 0;
  bool classic = false;
  command_line::options_description described("Misses to sink a fleet");
  auto add = described.add_options();
  add("levels", boost::program_options::value(&levels)->multitoken(), "the levels to measure (5)");
  add("fleets", into(trial.fleets), "how many to sink");
  add("seed", into(trial.first_seed), "the fleets' seeds follow it");
  add("side", into(side), "of the sea");
  add("seconds", into(seconds), "a limit for each shot; 0 for none");
  add("classic", turning_on(classic), "misses come without numbers");
  add("hard", turning_on(trial.hard), "the fleets that the top levels place against a person");
  add("without-luck", turning_on(trial.without_luck),
      "also estimate the mean more closely (side 10 at most)");
  return command_line::parse_and_run(argc, argv, described, [&] {
    if (trial.hard && trial.without_luck) {
      throw InvalidOption("luck can be taken out only for uniform fleets");
    }
    trial.sea = empty_sea({.width = side, .height = side, .numbers = !classic});
    for (const int level : levels) {
      Consultation consultation{.level = level};
      if (seconds > 0) consultation.limits.seconds = seconds;
      measure(trial, consultation);
    }
  });
}
