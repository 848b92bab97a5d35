#include <algorithm>
#include <array>

#include <games/play/lines.hpp>
#include <games/runtime/review.hpp>
#include <games/search/bounded_scores.hpp>

namespace games {

namespace {

MoveGrade grade_for(double loss) {
  if (loss >= 0.15) return MoveGrade::blunder;
  if (loss >= 0.10) return MoveGrade::mistake;
  return loss >= 0.05 ? MoveGrade::inaccuracy : MoveGrade::good;
}

double expected_score(const AnalysisLine& line) { return line.chances->expected(); }

ReviewedMove judged(Player player, const AnalysisLine& played, const AnalysisLine& other) {
  const bool other_is_better = std::pair(expected_score(other), other.score) >
                               std::pair(expected_score(played), played.score);
  const AnalysisLine& best = other_is_better ? other : played;
  const MoveGrade grade = grade_for(expected_score(best) - expected_score(played));
  return {.player = player,
          .move = played.moves.front(),
          .score = played.score,
          .best_move = best.moves.front(),
          .best_score = best.score,
          .is_mistake = grade >= MoveGrade::mistake,
          .grade = grade,
          .chances = *played.chances,
          .best_chances = *best.chances,
          .best_line = best.moves,
          .refutation = {played.moves.begin() + 1, played.moves.end()}};
}

/// One part of the line's own chances, and three of a curve for fallible players, which is so steep
/// that falling behind by the margin is a mistake.
Chances with_fallible_play(const AnalysisLine& line, double margin) {
  constexpr double log_odds = 0.55;  // It takes 13.4% off an even game, and so 10% off the mixture.
  const Chances fallible = ChanceModel{}.chances(line.score / margin * log_odds);
  // What the judge has ruled out, such as a loss from a fortress, stays ruled out.
  const detail::DrawBounds bounds{line.chances->loss == 0, line.chances->win == 0};
  return bounds.within({(line.chances->win + 3 * fallible.win) / 4, line.chances->draw / 4,
                        (line.chances->loss + 3 * fallible.loss) / 4});
}

class Reviewer {
 public:
  Reviewer(const Analyzer& analyze, const Stop& stop) : analyze_(analyze), stop_(stop) {}

  /// The best line of a position, for its mover. It has no moves if the game is over.
  AnalysisLine best_line(const Match& match) const {
    if (!match.is_over()) return lines_of(match, 1).front();
    const int value = !match.winner() ? 0 : match.winner() == match.to_move() ? 1 : -1;
    return {{}, value * win_score, detail::ScoreScale{}.chances(0, value), value};
  }

  /// A move is worth what the next position is worth, so each position is searched once, and to the
  /// full depth. `best` is the best line before the move, and `reply` the best line after it.
  ReviewedMove judge(const Match& before, const std::string& move, const AnalysisLine& best,
                     const AnalysisLine& reply) const {
    const AnalysisLine played = through(before, move, &reply);
    if (move == best.moves.front()) return judged(before.to_move(), played, played);
    ReviewedMove reviewed = judged(before.to_move(), played, best);
    if (reviewed.grade == MoveGrade::good || best.proved) return reviewed;
    // The move was searched one move deeper than its rival. That search may have seen a loss that
    // no move avoids, so the rival is searched as deeply before the move is blamed.
    return judged(before.to_move(), played, through(before, best.moves.front(), nullptr));
  }

  /// Where there are secrets the next position depends on luck, so the move is judged beside all
  /// the others, from the mover's view.
  ReviewedMove judge_from_view(const Match& before, const std::string& move) const {
    const auto count = static_cast<int>(std::min(before.legal_move_count(), max_listed_moves));
    const std::vector<AnalysisLine> lines = lines_of(before, count);
    const auto played =
        std::ranges::find(lines, move, [](const AnalysisLine& line) { return line.moves.front(); });
    if (played != lines.end()) return judged(before.to_move(), *played, lines.front());
    // A judge that has not scored the move has nothing against it.
    const AnalysisLine unscored{{move}, lines.front().score, lines.front().chances};
    return judged(before.to_move(), unscored, unscored);
  }

 private:
  std::vector<AnalysisLine> lines_of(const Match& match, int count) const {
    Analysis found = analyze_(match.view(), {.all_moves = count > 1, .lines = count}, stop_);
    stop_.check();
    if (!match.is_legal(found.best_move)) {
      throw IllegalMove(detail::concat("analyze chose ", detail::quote(found.best_move),
                                       ", which is not legal after move ", match.move_count()));
    }
    if (found.line.empty()) found.line = {found.best_move};
    std::erase_if(found.lines, [](const AnalysisLine& line) { return line.moves.empty(); });
    detail::add_lines_from_scores(found, count);
    detail::add_chances(found, {});
    const double margin = match.game().mistake_margin;
    for (AnalysisLine& line : found.lines) {
      if (margin == detail::default_mistake_margin || margin <= 0 || line.proved) continue;
      line.chances = with_fallible_play(line, margin);
    }
    return std::move(found.lines);
  }

  /// The line that starts with the move. `reply` is searched for if it is null.
  AnalysisLine through(const Match& before, const std::string& move,
                       const AnalysisLine* reply) const {
    Match after = before;
    after.play(move);
    AnalysisLine line = reply != nullptr ? *reply : best_line(after);
    line.moves.insert(line.moves.begin(), move);
    // The move itself adds one to the length of a proof.
    line.score -= detail::proved_by_score(line.score).value_or(0);
    if (after.to_move() == before.to_move()) return line;
    return {line.moves, 0 - line.score, line.chances->for_opponent(),
            line.proved ? std::optional(-*line.proved) : std::nullopt};
  }

  const Analyzer& analyze_;
  const Stop& stop_;
};

}  // namespace

std::string to_string(MoveGrade grade) {
  constexpr std::array names = {"good", "inaccuracy", "mistake", "blunder"};
  return names.at(static_cast<std::size_t>(grade));
}

// It goes from the last move to the first, so that a search finds the later ones in its table.
std::vector<ReviewedMove> review(const Match& match, const Analyzer& analyze, const Stop& stop,
                                 const std::function<void(int)>& on_progress) {
  const Reviewer reviewer(analyze, stop);
  const std::vector<std::string> moves = match.history();
  const bool has_secrets = match.game().has_secrets;
  Match position = match;
  position.set_time_left(std::nullopt);
  AnalysisLine reply;
  if (!has_secrets && !moves.empty()) reply = reviewer.best_line(position);

  std::vector<ReviewedMove> reviewed(moves.size());
  for (std::size_t ply = moves.size(); ply-- > 0;) {
    position.undo();
    if (has_secrets) {
      reviewed[ply] = reviewer.judge_from_view(position, moves[ply]);
    } else {
      AnalysisLine best = reviewer.best_line(position);
      reviewed[ply] = reviewer.judge(position, moves[ply], best, reply);
      reply = std::move(best);
    }
    if (on_progress) on_progress(static_cast<int>(moves.size() - ply));
  }
  return reviewed;
}

std::vector<ReviewedMove> review(const Match& match, Engine& engine, const Stop& stop,
                                 const std::function<void(int)>& on_progress) {
  return review<Engine>(match, engine, stop, on_progress);
}

}  // namespace games
