// Strengths are in log-odds until the end. Firth's penalty (Biometrika 80, 1993) keeps them finite
// when a player wins every game, and the intervals come from a sandwich estimate of the covariance.

#include "play/ratings.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>
#include <numeric>

namespace games::detail {

namespace {

using Matrix = std::vector<std::vector<double>>;

constexpr double elo_per_log_odds = 400 / std::numbers::ln10;

/// A normal prior of 2,000 Elo on each rating. It matters only where no games connect two players.
constexpr double prior_precision = (elo_per_log_odds / 2000) * (elo_per_log_odds / 2000);

/// Gauss-Jordan elimination. A positive definite matrix needs no pivoting.
Matrix inverse_of(Matrix matrix) {
  for (std::size_t pivot = 0; pivot < matrix.size(); ++pivot) {
    const double scale = 1 / std::exchange(matrix[pivot][pivot], 1);
    for (double& entry : matrix[pivot]) entry *= scale;
    for (std::size_t row = 0; row < matrix.size(); ++row) {
      if (row == pivot) continue;
      const double factor = std::exchange(matrix[row][pivot], 0);
      for (std::size_t i = 0; i < matrix.size(); ++i) matrix[row][i] -= factor * matrix[pivot][i];
    }
  }
  return matrix;
}

double mean_of(const std::vector<double>& values) {
  return std::accumulate(values.begin(), values.end(), 0.0) / static_cast<double>(values.size());
}

class BradleyTerry {
 public:
  BradleyTerry(int players, const std::vector<HeadToHead>& pairings)
      : pairings_(pairings), strengths_(players) {
    constexpr int max_steps = 200;
    for (int step = 0; step < max_steps && improve() > 1e-7; ++step) {
    }
  }

  std::vector<Rating> ratings() const {
    const std::vector<double> dispersion = dispersions();
    const double mean = mean_of(strengths_);
    std::vector<Rating> ratings;
    for (std::size_t player = 0; player < strengths_.size(); ++player) {
      // How far a point for each player would move this one's rating, relative to the mean.
      std::vector<double> influence = covariance_[player];
      const double common = mean_of(influence);
      double variance = 0;
      for (double& value : influence) {
        value -= common;
        variance += prior_precision * value * value;
      }
      for (const HeadToHead& pairing : pairings_) {
        const double effect = influence[pairing.first] - influence[pairing.second];
        variance += effect * effect * information(pairing) *
                    (dispersion[pairing.first] + dispersion[pairing.second]) / 2;
      }
      const double elo = elo_per_log_odds * (strengths_[player] - mean);
      const double margin = elo_per_log_odds * 1.959964 * std::sqrt(variance);
      ratings.push_back({elo, {elo - margin, elo + margin}});
    }
    return ratings;
  }

 private:
  double expected_score(const HeadToHead& pairing) const {
    return 1 / (1 + std::exp(strengths_[pairing.second] - strengths_[pairing.first]));
  }

  /// The Fisher information: the variance of the points, if games were independent and never drawn.
  double information(const HeadToHead& pairing) const {
    const double score = expected_score(pairing);
    return pairing.games * score * (1 - score);
  }

  Matrix information_matrix() const {
    Matrix matrix(strengths_.size(), std::vector<double>(strengths_.size()));
    for (std::size_t i = 0; i < matrix.size(); ++i) matrix[i][i] = prior_precision;
    for (const HeadToHead& pairing : pairings_) {
      const double weight = information(pairing);
      matrix[pairing.first][pairing.first] += weight;
      matrix[pairing.second][pairing.second] += weight;
      matrix[pairing.first][pairing.second] -= weight;
      matrix[pairing.second][pairing.first] -= weight;
    }
    return matrix;
  }

  /// One step of Fisher scoring. Returns the largest change that it called for.
  double improve() {
    covariance_ = inverse_of(information_matrix());
    std::vector<double> gradient = strengths_;
    for (double& slope : gradient) slope *= -prior_precision;
    for (const HeadToHead& pairing : pairings_) {
      const int i = pairing.first;
      const int j = pairing.second;
      // Firth's penalty adds as many drawn games to a pairing as its leverage.
      const double leverage =
          information(pairing) * (covariance_[i][i] + covariance_[j][j] - 2 * covariance_[i][j]);
      const double surplus =
          pairing.points + leverage / 2 - (pairing.games + leverage) * expected_score(pairing);
      gradient[i] += surplus;
      gradient[j] -= surplus;
    }
    std::vector<double> change;
    double largest = 0;
    for (const auto& row : covariance_) {
      change.push_back(std::inner_product(row.begin(), row.end(), gradient.begin(), 0.0));
      largest = std::max(largest, std::abs(change.back()));
    }
    // The penalty can double the curvature, so a full step might overshoot for ever.
    const double step = 0.6 / std::max(largest, 1.0);
    for (std::size_t i = 0; i < change.size(); ++i) strengths_[i] += step * change[i];
    return largest;
  }

  /// For each player, the variance of its results over what the model expects. Draws lower it, and
  /// so do openings that favour one seat. With few games it stays near 1.
  std::vector<double> dispersions() const {
    constexpr double prior_weight = 2;  // As much as eight even games.
    std::vector<double> observed(strengths_.size(), prior_weight);
    std::vector<double> expected = observed;
    std::vector<double> samples(strengths_.size());
    for (const HeadToHead& pairing : pairings_) {
      const double score = expected_score(pairing);
      for (const int player : {pairing.first, pairing.second}) {
        observed[player] += pairing.points_squared - 2 * score * pairing.points_times_games +
                            score * score * pairing.games_squared;
        expected[player] += information(pairing);
        samples[player] += pairing.samples;
      }
    }
    for (std::size_t i = 0; i < observed.size(); ++i) {
      // Fitting a rating takes up one degree of freedom.
      observed[i] *= (samples[i] + 2) / (samples[i] + 1) / expected[i];
    }
    return observed;
  }

  const std::vector<HeadToHead>& pairings_;
  std::vector<double> strengths_;
  Matrix covariance_;
};

}  // namespace

void HeadToHead::add(int sample_games, double sample_points) {
  ++samples;
  games += sample_games;
  points += sample_points;
  points_squared += sample_points * sample_points;
  points_times_games += sample_points * sample_games;
  games_squared += sample_games * sample_games;
}

std::vector<Rating> fit_ratings(int players, const std::vector<HeadToHead>& pairings) {
  return BradleyTerry(players, pairings).ratings();
}

}  // namespace games::detail
