#include <algorithm>
#include <cmath>
#include <limits>

#include <games/play/arena_result.hpp>

namespace games {

std::vector<ArenaGame> ArenaResult::forfeits() const {
  std::vector<ArenaGame> lost = games;
  std::erase_if(lost, [](const ArenaGame& game) { return !game.forfeit; });
  return lost;
}

}  // namespace games

namespace games::detail {

namespace {

double elo_of(double score) {
  constexpr double infinity = std::numeric_limits<double>::infinity();
  if (score <= 0) return -infinity;
  return score >= 1 ? infinity : 400 * std::log10(score / (1 - score));
}

double score_of(double elo) { return 1 / (1 + std::pow(10, -elo / 400)); }

/// The 97.5% quantile of Student's t, by the Cornish-Fisher expansion (Abramowitz and
/// Stegun 26.7.5).
double t_quantile(double degrees_of_freedom) {
  constexpr double z = 1.959964;
  constexpr double z3 = z * z * z;
  return z + (z3 + z) / (4 * degrees_of_freedom) +
         (5 * z3 * z * z + 16 * z3 + 3 * z) / (96 * degrees_of_freedom * degrees_of_freedom);
}

}  // namespace

void PairStatistics::add(int first, int second) {
  const double score = (first + second + 2) / 4.0;
  ++pairs_;
  wins_ += (first > 0) + (second > 0);
  losses_ += (first < 0) + (second < 0);
  sum_ += score;
  sum_of_squares_ += score * score;
}

std::pair<double, double> PairStatistics::regularized_moments() const {
  const double mean = (sum_ + 1) / (pairs_ + 2);
  return {mean, (sum_of_squares_ + 1) / (pairs_ + 2) - mean * mean};
}

std::optional<bool> PairStatistics::verdict(const Sprt& test) const {
  // Wald's bounds, with the normal approximation to the log-likelihood ratio (LLR).
  const auto [mean, variance] = regularized_moments();
  const double low = score_of(test.elo0);
  const double high = score_of(test.elo1);
  const double llr = pairs_ * (high - low) * (2 * mean - low - high) / (2 * variance);
  const double bound = std::log((1 - test.error_rate) / test.error_rate);
  return std::abs(llr) >= bound ? std::optional(llr > 0) : std::nullopt;
}

ArenaResult PairStatistics::result() const {
  ArenaResult result{.wins = wins_, .draws = 2 * pairs_ - wins_ - losses_, .losses = losses_};
  if (pairs_ > 0) {
    const double half_point = 0.25 / pairs_;
    result.score = sum_ / pairs_;
    result.elo = elo_of(std::clamp(result.score, half_point, 1 - half_point));
  }
  // Scores are skewed when the match is uneven, so, as in the Agresti-Coull interval, the margin
  // towards an even score starts from the regularized mean. The last term of the margin is a
  // continuity correction.
  const auto [mean, variance] = regularized_moments();
  const int pairs = std::max(pairs_, 1);
  const double margin =
      t_quantile(std::max(pairs - 1, 1)) * std::sqrt(variance / pairs) + 0.125 / pairs;
  result.interval = {std::min(elo_of(std::min(result.score, mean) - margin), result.elo),
                     std::max(elo_of(std::max(result.score, mean) + margin), result.elo)};
  return result;
}

}  // namespace games::detail
