#pragma once

#include <algorithm>
#include <array>
#include <optional>

#include <games/core/stopwatch.hpp>
#include <games/search/alpha_beta/root.hpp>

namespace games::detail {

/// Decides after each depth whether another is worth its time, if the limit on time is a soft one.
class SoftLimit {
 public:
  explicit SoftLimit(const Limits& limits)
      : seconds_(limits.max_seconds ? limits.seconds : std::nullopt) {}

  bool is_reached(const RootResult& result) {
    if (!seconds_) return false;
    const RootMove& best = result.moves.front();
    depths_unchanged_ = best.index == best_index_ ? depths_unchanged_ + 1 : 0;
    const double scale = stability_scale() * effort_scale(result) * falling_score_scale(best.score);
    best_index_ = best.index;
    earlier_scores_ = {earlier_scores_[1], best.score};
    // The depth that crosses the limit runs to its end, so the limit is set below the target.
    return stopwatch_.seconds() >= 0.6 * scale * *seconds_;
  }

 private:
  /// Best-move stability: a move that has stood for several depths will probably stand.
  double stability_scale() const {
    constexpr std::array scales = {1.7, 1.3, 1.1, 0.95, 0.85, 0.75};
    return scales[std::min(depths_unchanged_, scales.size() - 1)];
  }

  /// If the best move took most of the nodes, the others were easy to refute.
  static double effort_scale(const RootResult& result) {
    const auto nodes = static_cast<double>(std::max<std::uint64_t>(result.nodes, 1));
    return 1.6 - 1.2 * static_cast<double>(result.moves.front().nodes) / nodes;
  }

  /// A falling score means trouble. Scores swing between odd and even depths, so it is compared
  /// with that of two depths before.
  double falling_score_scale(Score score) const {
    const double fall = static_cast<double>(earlier_scores_[0]) - score;
    return std::clamp(1 + fall / piece_score, 0.9, 1.5);
  }

  Stopwatch stopwatch_;
  std::optional<double> seconds_;
  std::optional<std::size_t> best_index_;
  std::size_t depths_unchanged_ = 0;
  std::array<Score, 2> earlier_scores_{};
};

}  // namespace games::detail
