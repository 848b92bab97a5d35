#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <optional>
#include <utility>
#include <vector>

#include <games/core/knowledge.hpp>
#include <games/core/stop.hpp>

namespace games {

/// A proved win scores this, less the moves that it takes; a proved loss, the negative.
inline constexpr double win_score = 1'000'000;

/// A search ends at the first limit that it reaches.
struct Limits {
  std::optional<int> depth{};  ///< In moves.
  std::optional<std::uint64_t> nodes{};
  std::optional<double> seconds{};
  Stop stop{};
};

/// What a search found. Scores are for the player to move.
template <class Move>
struct BasicAnalysis {
  Move best_move{};
  double score = 0;
  int depth = 0;
  std::uint64_t nodes = 0;
  std::vector<Move> line{};                       ///< The expected play, from `best_move` on.
  std::vector<std::pair<Move, double>> scores{};  ///< Every legal move, best first, on request.
};

template <class Move>
struct BasicAnalysisRequest {
  bool all_moves = false;
  std::function<void(const BasicAnalysis<Move>&)> on_progress{};  ///< Told of each finished depth.
};

namespace detail {

/// A win whose length is not known counts as this long.
inline constexpr int unknown_distance = 10'000;

constexpr double reported_score(Exact exact) {
  return exact.value * (win_score - exact.distance.value_or(unknown_distance));
}

template <class Move>
void sort_best_first(std::vector<std::pair<Move, double>>& scores) {
  std::stable_sort(scores.begin(), scores.end(),
                   [](const auto& a, const auto& b) { return a.second > b.second; });
}

}  // namespace detail

}  // namespace games
