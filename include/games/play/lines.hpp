#pragma once

// How an engine completes an analysis, so that every algorithm gives lines, chances and proofs.

#include <algorithm>
#include <cstdint>
#include <optional>
#include <utility>

#include <games/play/levels.hpp>
#include <games/search/alpha_beta.hpp>

namespace games::detail {

/// What a search's scores mean.
struct ScoreScale {
  enum class Kind {
    pieces,
    squashed,  ///< Tree search's mean of evaluations, from -1 to 1.
    playouts,  ///< Tree search's mean of results.
  };

  ChanceModel model{};
  Kind kind = Kind::pieces;
  Player mover = 0;

  Chances chances(double score, std::optional<int> proved) const;
};

/// Gives an analysis that has no lines the best one, and a line of one move for each of the next
/// best `scores`. If the analysis says that it is `proved`, a score of 0 is taken for a proved
/// draw.
template <class Move>
void add_lines_from_scores(BasicAnalysis<Move>& found, int wanted) {
  const bool is_exact = found.proved.has_value();
  if (!is_exact) found.proved = proved_by_score(found.score);
  // The best line speaks for the position, which is no proved draw while another move is open.
  if (!found.lines.empty() && !found.proved) found.lines.front().proved.reset();
  if (wanted == 0 || !found.lines.empty()) return;
  found.lines.push_back({found.line, found.score, {}, found.proved});
  for (const auto& [move, score] : found.scores) {
    if (std::ssize(found.lines) == wanted) break;
    if (move == found.best_move) continue;
    const auto proved = is_exact && score == 0 ? 0 : proved_by_score(score);
    found.lines.push_back({{move}, std::min(score, found.score), {}, proved});
  }
}

template <class Move>
void add_chances(BasicAnalysis<Move>& found, const ScoreScale& scale) {
  for (auto& line : found.lines) {
    if (!line.chances) line.chances = scale.chances(line.score, line.proved);
  }
  if (!found.lines.empty()) found.chances = *found.lines.front().chances;
}

/// Fills in what the request asks for and `found` lacks.
template <class Move>
BasicAnalysis<Move> completed(BasicAnalysis<Move> found, const BasicAnalysisRequest<Move>& request,
                              const ScoreScale& scale) {
  if (found.line.empty()) found.line = {found.best_move};
  add_lines_from_scores(found, request.lines);
  add_chances(found, scale);
  // The scores were asked for only to make the lines from.
  if (!request.all_moves && request.lines > 1) found.scores.clear();
  return found;
}

/// Tree search is slow to prove anything, so an analysis that has time spends a third of it on
/// alpha-beta. That settles a small game, or the end of a large one. Nothing if a line is open.
template <Game G, Evaluator<G> E, class Move>
std::optional<BasicAnalysis<Move>> proved_analysis(const G& game, const E& evaluator,
                                                   const History<G>& history,
                                                   const SearchPlan& plan,
                                                   const BasicAnalysisRequest<Move>& request) {
  if (!plan.limits.seconds || plan.limits.nodes) return std::nullopt;
  auto found =
      AlphaBeta(game, evaluator, plan.settings.alpha_beta)
          .analyze(history, {.seconds = *plan.limits.seconds / 3, .stop = plan.limits.stop},
                   {request.all_moves, {}, request.all_moves ? INT32_MAX : request.lines});
  const auto is_proved = [](const auto& line) { return line.proved.has_value(); };
  if (!std::ranges::all_of(found.lines, is_proved)) return std::nullopt;
  found.lines.resize(std::min<std::size_t>(found.lines.size(), request.lines));
  found = completed(std::move(found), request, {});
  if (request.on_progress) request.on_progress(found);
  return found;
}

/// Raises `InvalidOption` for a negative number.
void check_line_count(int lines);

}  // namespace games::detail
