#include <algorithm>
#include <cmath>
#include <set>
#include <tuple>

#include <games/core/text.hpp>
#include <games/runtime/picture_settings.hpp>

namespace games {

std::string detail::score_text(double score) {
  if (std::isnan(score)) return "nan";
  const double distance = std::nearbyint(win_score - std::abs(score));
  if (distance > win_score / 2) {
    const long hundredths = std::lrint(std::abs(score) * 100);
    return concat(score < 0 && hundredths > 0 ? '-' : '+', hundredths / 100, '.',
                  hundredths / 10 % 10, hundredths % 10);
  }
  const bool is_known = distance > 0 && distance < unknown_distance / 2.0;
  return value_text(Exact{score > 0 ? 1 : -1, is_known ? static_cast<int>(distance) : 0});
}

std::string detail::value_text(const std::optional<Exact>& exact) {
  if (!exact) return "not proved";
  if (exact->value == 0) return "draw";
  const char* result = exact->value > 0 ? "win" : "loss";
  return exact->distance.value_or(0) > 0 ? concat(result, " in ", *exact->distance) : result;
}

std::vector<std::pair<std::string, std::optional<Exact>>> detail::ranked_moves(
    const Solution& solution) {
  auto moves = solution.values;
  if (moves.empty()) {
    // A best move keeps the value, but need not be the quickest.
    std::optional<Exact> exact;
    if (solution.value) exact = Exact{*solution.value};
    if (exact && solution.best_moves.size() == 1) exact->distance = solution.distance;
    for (const std::string& move : solution.best_moves) moves.emplace_back(move, exact);
  }
  const std::set best(solution.best_moves.begin(), solution.best_moves.end());
  std::ranges::stable_sort(moves, {}, [&](const auto& move) {
    const auto [value, distance] = move.second.value_or(Exact{});
    return std::tuple(-value, !best.contains(move.first), value * distance.value_or(0));
  });
  return moves;
}

MoveValues::MoveValues(const Analysis& analysis) {
  auto scores = analysis.scores;
  for (const AnalysisLine& line : analysis.lines) {
    if (analysis.scores.empty()) scores.emplace_back(line.moves.at(0), line.score);
  }
  if (scores.empty()) scores.emplace_back(analysis.best_move, analysis.score);
  detail::sort_best_first(scores);
  for (const auto& [move, score] : scores) {
    moves.push_back({move, detail::score_text(score), score == scores.front().second});
  }
}

MoveValues::MoveValues(const Solution& solution) {
  const std::set best(solution.best_moves.begin(), solution.best_moves.end());
  for (const auto& [move, exact] : detail::ranked_moves(solution)) {
    moves.push_back({move, detail::value_text(exact), best.contains(move)});
  }
}

}  // namespace games
