#include <algorithm>

#include <games/runtime/review.hpp>

namespace games {

namespace {

/// 1 for a proved win, -1 for a proved loss, or else 0.
int proved_value(double score) { return (score > win_score / 2) - (score < -win_score / 2); }

/// The engine's best move in `before`, and the score of the move that was played there.
std::pair<Analysis, double> score_move(const Match& before, const std::string& move, Engine& engine,
                                       const Stop& stop) {
  try {
    Analysis analysis = engine.analyze(before, {.all_moves = true}, stop);
    const auto played =
        std::ranges::find(analysis.scores, move, &std::pair<std::string, double>::first);
    if (played != analysis.scores.end()) return {analysis, played->second};
  } catch (const TooLarge&) {  // NOLINT(bugprone-empty-catch): the played move is scored alone.
  }
  Match after = before;
  after.play(move);
  const int sign = after.winner().value_or(after.to_move()) == before.to_move() ? 1 : -1;
  const double score = after.is_over() ? win_score * after.winner().has_value()
                                       : engine.analyze(after, {}, stop).score;
  // The played move itself adds one to the length of a proof.
  return {engine.analyze(before, {}, stop), sign * (score - proved_value(score))};
}

}  // namespace

std::vector<ReviewedMove> review(const Match& match, Engine& engine, const Stop& stop,
                                 const std::function<void(int)>& on_progress) {
  const std::vector<std::string> moves = match.history();
  Match replay = match;
  for (std::size_t i = 0; i < moves.size(); ++i) replay.undo();

  std::vector<ReviewedMove> reviewed;
  for (const std::string& move : moves) {
    const auto [best, score] = score_move(replay, move, engine, stop);
    stop.check();
    // If either score is proved, only a worse outcome is a mistake. A slower win or a quicker loss
    // is not.
    const bool is_mistake = proved_value(best.score) != 0 || proved_value(score) != 0
                                ? proved_value(score) < proved_value(best.score)
                                : best.score - score >= match.game().mistake_margin;
    reviewed.push_back({replay.to_move(), move, score, best.best_move, best.score, is_mistake});
    replay.play(move);
    if (on_progress) on_progress(static_cast<int>(reviewed.size()));
  }
  return reviewed;
}

}  // namespace games
