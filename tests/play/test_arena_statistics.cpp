#include <cmath>
#include <set>

#include <games/play/arena_result.hpp>
#include <games/play/schedule.hpp>

#include "support.hpp"

using namespace games;

namespace {

/// The share of simulated arenas whose interval holds the true difference in Elo.
double coverage(int pairs, double score, double draws) {
  constexpr int runs = 4000;
  const double elo = 400 * std::log10(score / (1 - score));
  Random random(5);
  const auto next = [&] {
    const double chance = random.unit();
    return (chance < score - draws / 2) - (chance >= score + draws / 2);
  };
  int covered = 0;
  for (int run = 0; run < runs; ++run) {
    detail::PairStatistics statistics;
    for (int pair = 0; pair < pairs; ++pair) statistics.add(next(), next());
    const auto [low, high] = statistics.result().interval;
    covered += low <= elo && elo <= high;
  }
  return static_cast<double>(covered) / runs;
}

}  // namespace

TEST_CASE("the interval covers the true Elo at least 95 times in 100, however few the games") {
  for (const int pairs : {1, 3, 10, 30}) {
    for (const double score : {0.5, 0.6, 0.7, 0.75, 0.8, 0.85, 0.95}) {
      for (const double draws : {0.0, 0.1}) CHECK(coverage(pairs, score, draws) >= 0.95);
    }
  }
}

TEST_CASE("in a long arena the interval is not much wider than it need be") {
  CHECK(coverage(100, 0.75, 0) >= 0.95);
  CHECK(coverage(100, 0.75, 0) < 0.98);
}

TEST_CASE("a pair shares its deal only where there are no secrets") {
  for (const bool has_secrets : {false, true}) {
    const auto first = detail::seeds_of_game(0, 4, 4 / 2, has_secrets);
    const auto second = detail::seeds_of_game(0, 5, 5 / 2, has_secrets);
    CHECK(first.opening == second.opening);
    const std::set seeds = {first.deal,       second.deal,       first.opening,    first.players[0],
                            first.players[1], second.players[0], second.players[1]};
    CHECK(seeds.size() == (has_secrets ? 7 : 5));
  }
}
