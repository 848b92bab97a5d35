#pragma once

#include <optional>
#include <span>
#include <string>
#include <utility>
#include <vector>

#include <games/core/game.hpp>

namespace games {

/// One game of an arena. Games 2k and 2k + 1 share an opening, and `a` is player 0 in the first.
struct ArenaGame {
  int index = 0;
  int result = 0;  ///< For `a`: 1, 0 or -1.
  int moves = 0;
  bool forfeit = false;  ///< The loser raised an error or played an illegal move.
  std::string reason{};

  bool operator==(const ArenaGame&) const = default;
};

/// A sequential probability ratio test (SPRT). It stops an arena once it is clear which of two
/// differences in Elo is nearer the truth.
struct SequentialTest {
  double elo0 = 0;
  double elo1 = 20;
  double error_rate = 0.05;  ///< Of each wrong verdict.
};

/// All figures are for `a`.
struct ArenaResult {
  int wins = 0;
  int draws = 0;
  int losses = 0;
  double score = 0.5;  ///< The share of the points.
  double elo = 0;      ///< A clean sweep counts as if half a point had been dropped.
  /// The 95% interval of `elo`, from the spread of the pairs. An end may be infinite.
  std::pair<double, double> interval{};
  /// Of a sequential test: true for `elo1`, false for `elo0`, nothing if it did not decide.
  std::optional<bool> verdict{};
  std::vector<ArenaGame> games{};
  int resumed = 0;  ///< How many games were already in the log.

  std::vector<ArenaGame> forfeits() const;
};

namespace detail {

/// Running sums over pairs of games, which are independent where single games are not.
class PairTally {
 public:
  void add(const ArenaGame& first, const ArenaGame& second);

  std::optional<bool> verdict(const SequentialTest& test) const;

  /// All but the games and the verdict.
  ArenaResult result() const;

 private:
  /// The mean and variance of a pair's score, as if one more pair had been won and one lost. So a
  /// few like results do not pass for certainty.
  std::pair<double, double> cautious_moments() const;

  int pairs_ = 0;
  int wins_ = 0;
  int losses_ = 0;
  double sum_ = 0;
  double sum_of_squares_ = 0;
};

}  // namespace detail

}  // namespace games
