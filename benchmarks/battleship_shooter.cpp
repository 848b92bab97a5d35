// Misses to sink uniformly drawn fleets, and the time that the shots take.

#include <algorithm>
#include <cmath>
#include <cstdio>
#include <ctime>
#include <iostream>

#include <boost/program_options.hpp>

#include <games/engines/battleship/shooter.hpp>
#include <games/rules/battleship/options.hpp>
#include <games/rules/battleship/sampling.hpp>

#include "engines/battleship/referee.hpp"

using namespace games;
using namespace games::detail::battleship;

namespace {

double cpu_seconds() { return static_cast<double>(std::clock()) / CLOCKS_PER_SEC; }

void measure(const Clues& sea, Consultation consultation, std::uint64_t first_seed, int fleets) {
  const FleetDrawer drawer(sea);
  double sum = 0;
  double sum_of_squares = 0;
  double slowest = 0;
  const double start = cpu_seconds();
  for (int fleet = 0; fleet < fleets; ++fleet) {
    Random random(first_seed + fleet);
    const Cells ships = drawer.draw(random).cells;
    consultation.seed = random.next();
    int misses = 0;
    for (Clues clues = sea; !is_sunk(clues, ships);) {
      const double before = cpu_seconds();
      const int cell = rate_shots(clues, consultation).shots.front().cell;
      slowest = std::max(slowest, cpu_seconds() - before);
      misses += answer_shot(clues, ships, cell);
    }
    sum += misses;
    sum_of_squares += misses * misses;
  }
  const double mean = sum / fleets;
  const double variance = (sum_of_squares - sum * mean) / std::max(fleets - 1, 1);
  std::printf(
      "level %d: %.3f +- %.3f misses over %d fleets; CPU: %.1f ms a fleet, slowest shot %.1f ms\n",
      consultation.level, mean, std::sqrt(variance / fleets), fleets,
      1e3 * (cpu_seconds() - start) / fleets, 1e3 * slowest);
  std::fflush(stdout);
}

}  // namespace

int main(int argc, char** argv) {
  namespace po = boost::program_options;
  std::vector<int> levels = {max_level};
  int fleets = 0;
  int side = 0;
  std::uint64_t seed = 0;
  po::options_description options("Options");
  auto add = options.add_options();
  add("help", "show this");
  add("levels", po::value(&levels)->multitoken(), "the levels to measure (5)");
  add("fleets", po::value(&fleets)->default_value(50), "how many to sink");
  add("seed", po::value(&seed)->default_value(1'000'000), "the first fleet's");
  add("side", po::value(&side)->default_value(10), "of the sea");
  add("seconds", po::value<double>(), "a limit for each shot");
  add("classic", "misses come without numbers");
  po::variables_map given;
  po::store(po::parse_command_line(argc, argv, options), given);
  po::notify(given);
  if (given.contains("help")) return std::cout << options, 0;

  const Clues sea =
      empty_sea({.width = side, .height = side, .numbers = !given.contains("classic")});
  for (const int level : levels) {
    Consultation consultation{.level = level};
    if (given.contains("seconds")) consultation.limits.seconds = given["seconds"].as<double>();
    measure(sea, consultation, seed, fleets);
  }
}
