#include "battleship/shooter/race.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace games::detail::battleship {

double turns_to_sink(const Clues& clues, bool shoot_again, const Consultation& consultation) {
  constexpr std::uint64_t layouts = 600;  // A small part of what a shot is given.
  Consultation brief{.seed = consultation.seed, .limits = consultation.limits};
  brief.limits.nodes = layouts;
  brief.memory = consultation.memory;
  const ShotRatings ratings = rate_shots(clues, brief);

  // Without time to sample, a seventh of the cells that are left is a fair guess.
  const double misses = ratings.layouts > 0 ? -ratings.shots.front().score
                                            : static_cast<double>(ratings.shots.size()) / 7;
  if (shoot_again) return misses;
  const auto hits = std::ranges::count_if(
      clues.marks, [](Mark mark) { return mark == Mark::hit || mark == Mark::sunk; });
  return misses + std::reduce(clues.ships.begin(), clues.ships.end()) - static_cast<double>(hits);
}

Chances chances_in_race(double own_turns, double enemy_turns, double wasted) {
  // The mover wins a tie. The spread of the misses grows as their square root, and
  // benchmarks/calibration.py checks its factor.
  constexpr double spread = 0.44;
  const double lead = enemy_turns - own_turns - wasted + 0.5;
  const double scale = spread * std::sqrt(std::max(own_turns + enemy_turns, 0.0)) + 0.05;
  return ChanceModel{}.chances(lead / scale);
}

}  // namespace games::detail::battleship
