#include <cmath>
#include <numeric>

#include <games/play/scoreboard.hpp>

#include "support.hpp"

using namespace games;

namespace {

/// A simulated field of players.
struct Field {
  std::vector<double> elo;
  int games;
  double draw_rate = 0;   ///< Between equal players.
  double seat_bonus = 0;  ///< At 1, an opening may decide the game between equal players.
  bool gauntlet = false;
};

double expected_score_at(double elo) { return 1 / (1 + std::pow(10, -elo / 400)); }

detail::Scoreboard empty_scoreboard(const Field& field) {
  std::vector<std::string> names(field.elo.size());
  for (std::size_t i = 0; i < names.size(); ++i) names[i] = std::to_string(i);
  TournamentSettings settings{.games = field.games};
  if (field.gauntlet) settings.gauntlet = "0";
  return {detail::Schedule(names, settings, {"a game", false, 0}), settings, {}, {}};
}

TournamentResult simulate(const Field& field, Random& random) {
  detail::Scoreboard scoreboard = empty_scoreboard(field);
  double bias = 0;
  for (int index = 0; index < scoreboard.schedule().size(); ++index) {
    if (index % 2 == 0) bias = 2 * random.unit() - 1;
    const auto [first, second] = scoreboard.schedule().players_of(index);
    // The bias moves points from one seat to the other, and leaves a pair's expected score alone.
    const double even = expected_score_at(field.elo[first] - field.elo[second]);
    const double score = even + bias * std::min(even, 1 - even) * field.seat_bonus;
    const double half_draws = field.draw_rate * std::min(score, 1 - score);
    const double roll = random.unit();
    TournamentGame game{.index = index};
    if (std::abs(roll - score) >= half_draws) game.winner = roll < score ? 0 : 1;
    scoreboard.record(game);
  }
  return scoreboard.tournament_result();
}

/// The share of intervals that hold the true rating, and their mean width.
std::pair<double, double> coverage_and_width(const Field& field, int runs) {
  const auto players = static_cast<double>(field.elo.size());
  const double mean = std::accumulate(field.elo.begin(), field.elo.end(), 0.0) / players;
  Random random(1);
  double covered = 0;
  double width = 0;
  for (int run = 0; run < runs; ++run) {
    for (const auto& [name, rating] : simulate(field, random).ratings()) {
      const double truth = field.elo[std::stoi(name)] - mean;
      covered += rating.interval.first <= truth && truth <= rating.interval.second;
      width += rating.interval.second - rating.interval.first;
    }
  }
  return {covered / runs / players, width / runs / players};
}

}  // namespace

TEST_CASE("the 95% intervals of ratings cover the truth") {
  const Field fields[] = {
      {{0, 0}, 20},
      {{0, 100, 200, 300}, 2},
      {{0, 100, 200, 300}, 20},
      {{0, 100, 200, 300}, 60, 0.7},
      {{0, 100, 200, 300}, 60, 0, 1},
      {{0, 50, 100, 900}, 20},
      {{0, 400, 800, 1200}, 20},
      {{0, 30, 60, 90, 120, 150, 180, 210}, 10, 0.3, 0.5},
      {{0, -200, 0, 300}, 40, 0.3, 0, true},
  };
  for (const Field& field : fields) {
    const double coverage = coverage_and_width(field, 400).first;
    CAPTURE(&field - fields);
    CHECK(coverage > 0.925);
    if (field.games >= 10) CHECK(coverage < 0.985);
  }
}

TEST_CASE("draws and one-sided openings narrow the intervals") {
  const double plain = coverage_and_width({{0, 50, 100}, 200}, 10).second;
  CHECK(coverage_and_width({{0, 50, 100}, 200, 0.8}, 10).second < 0.7 * plain);
  CHECK(coverage_and_width({{0, 50, 100}, 200, 0, 1}, 10).second < 0.9 * plain);
}

TEST_CASE("two players are rated as if half a game had been added to each one's wins") {
  for (const int wins : {10, 15, 20}) {
    detail::Scoreboard scoreboard = empty_scoreboard({{0, 0}, 20});
    for (int index = 0; index < 20; ++index) {
      scoreboard.record({.index = index, .winner = (index < wins ? index : index + 1) % 2});
    }
    const Rating rating = scoreboard.tournament_result().ratings().at("0");
    const double difference = 400 * std::log10((wins + 0.5) / (20 - wins + 0.5));
    CHECK(std::abs(2 * rating.elo - difference) < 0.01 * difference + 0.01);
    CHECK(rating.interval.second < 1000);
    if (wins == 20) CHECK(rating.interval.first > 0);
  }
}

TEST_CASE("players that have no games yet have wide, finite intervals") {
  detail::Scoreboard scoreboard = empty_scoreboard({{0, 0, 0, 0}, 20});
  scoreboard.record({.index = 0, .winner = 0});
  const Rating unplayed = scoreboard.tournament_result().ratings().at("3");
  CHECK(std::abs(unplayed.elo) < 1);
  CHECK(unplayed.interval.second > 2000);
  CHECK(unplayed.interval.second < 5000);
}
