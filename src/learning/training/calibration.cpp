#include "learning/training/calibration.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <map>

#include "core/quantile.hpp"

namespace games::detail {

namespace {

/// A compass search: it tries a step each way along each axis, and halves the step when none helps.
template <class LogLikelihood>
ChanceModel most_likely(ChanceModel best, const LogLikelihood& log_likelihood, bool moves_bias) {
  constexpr Score min_scale = 50;
  constexpr Score limit = 50 * piece_score;
  double highest = log_likelihood(best);
  for (Score step = 512; step >= 4;) {
    const double before = highest;
    const Score shift = moves_bias ? step : 0;
    for (const auto& [wider, drawish, biased] : {std::array{step, 0, 0},
                                                 {-step, 0, 0},
                                                 {0, step, 0},
                                                 {0, -step, 0},
                                                 {0, 0, shift},
                                                 {0, 0, -shift}}) {
      const ChanceModel tried{std::clamp(best.scale + wider, min_scale, limit),
                              std::clamp(best.draw_margin + drawish, 0, limit),
                              std::clamp(best.bias + biased, -limit, limit)};
      if (const double found = log_likelihood(tried); found > highest)
        highest = found, best = tried;
    }
    if (highest == before) step /= 2;
  }
  return best;
}

}  // namespace

ChanceModel fit_chances(std::span<const SearchRecord> searches, ChanceModel prior, bool fits_bias) {
  if (searches.size() < min_fitted_searches) return prior;
  constexpr Score bin_width = 20;
  std::map<Score, std::array<int, 3>> counts;  // Of wins, draws and losses.
  for (const SearchRecord& search : searches) {
    ++counts[search.score / bin_width * bin_width][1 - search.result];
  }
  const auto log_likelihood = [&](const ChanceModel& model) {
    double sum = 0;
    for (const auto& [score, results] : counts) {
      const auto [win, draw, loss] = model.chances(static_cast<double>(score) / piece_score);
      const std::array chances = {win, draw, loss};
      for (int i = 0; i < 3; ++i) sum += results[i] * std::log(chances[i] + 1e-6);
    }
    return sum;
  };

  const ChanceModel plain = most_likely(prior, log_likelihood, false);
  if (!fits_bias) return plain;
  // The positions of a game share its result, so a small gain may be chance.
  constexpr double least_gain_per_search = 0.03;
  const ChanceModel biased = most_likely(plain, log_likelihood, true);
  const double gain = log_likelihood(biased) - log_likelihood(plain);
  return gain > least_gain_per_search * static_cast<double>(searches.size()) ? biased : plain;
}

Pruning fit_margins(std::span<const SearchRecord> searches, Pruning pruning) {
  if (searches.size() < min_fitted_searches) return pruning;
  std::vector<Score> changes;
  changes.reserve(searches.size());
  for (const SearchRecord& search : searches) {
    changes.push_back(std::abs(search.evaluation - search.score));
  }
  const auto margin = [](Score score) {
    return std::clamp(score, piece_score / 50, 10 * piece_score);
  };
  // These searches look about two moves ahead, and the margin is for each move.
  if (pruning.reverse_futility_margin > 0) {
    pruning.reverse_futility_margin = margin(quantile(changes, 0.75) / 2);
  }
  pruning.aspiration_window = margin(quantile(changes, 0.5));
  return pruning;
}

}  // namespace games::detail
