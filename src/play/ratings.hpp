#pragma once

#include <vector>

#include <games/play/tournament_result.hpp>

namespace games::detail {

/// The games between two players. Games that share an opening are not independent, so they are
/// added together, as one sample.
struct HeadToHead {
  int first = 0;
  int second = 0;

  int samples = 0;
  double games = 0;
  double points = 0;  ///< For `first`.
  // Sums over the samples, for their variance.
  double points_squared = 0;
  double points_times_games = 0;
  double games_squared = 0;

  void add(int sample_games, double sample_points);
};

/// Fits the Bradley-Terry model to all the games at once, with a draw as half a win.
std::vector<Rating> fit_ratings(int players, const std::vector<HeadToHead>& pairings);

}  // namespace games::detail
