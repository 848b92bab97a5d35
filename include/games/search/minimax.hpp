#pragma once

#include <algorithm>
#include <cstdint>
#include <utility>
#include <vector>

#include <games/search/scores.hpp>

namespace games {

namespace detail {

template <Game G, Evaluator<G> E>
class MinimaxSearch {
 public:
  using Move = typename G::Move;

  MinimaxSearch(const G& game, E& evaluator, int capture_depth)
      : game_(game), evaluator_(evaluator), capture_depth_(capture_depth) {}

  BasicAnalysis<Move> run(const History<G>& history, const Limits& limits,
                          const BasicAnalysisRequest<Move>& request) {
    check_limits(limits);
    const std::vector<Move> moves = root_moves(game_, history);
    repetition_history_ = history.repetition_history();
    counter_ = NodeCounter(limits, nodes_between_checks(evaluator_, moves.size()));

    BasicAnalysis<Move> result{.best_move = moves.front(), .line = {moves.front()}};
    for (const Move move : moves) {
      if (request.all_moves || request.lines > 1) result.scores.emplace_back(move, 0);
    }
    const int last_depth = limits.depth.value_or(max_search_depth);
    const bool at_once = limits.depth && !limits.nodes && !limits.seconds && !request.on_progress;
    for (int depth = at_once ? last_depth : 1; depth <= last_depth; ++depth) {
      auto deeper = search_root(history.state(), moves, depth, request);
      if (counter_.expired()) break;
      result = std::move(deeper);
      if (request.on_progress) request.on_progress(result);
    }
    result.nodes = counter_.nodes();
    return result;
  }

 private:
  using State = typename G::State;

  BasicAnalysis<Move> search_root(const State& state, const std::vector<Move>& moves, int depth,
                                  const BasicAnalysisRequest<Move>& request) {
    BasicAnalysis<Move> result{.depth = depth};
    std::vector<Move> line;
    bool all_are_proved = true;
    for (const Move move : moves) {
      has_estimated_ = false;
      const double score = reported_score(search_move(state, move, depth, 0, line));
      const auto proved = !has_estimated_ && score == 0 ? 0 : proved_by_score(score);
      all_are_proved = all_are_proved && proved;
      if (request.all_moves) result.scores.emplace_back(move, score);
      result.lines.push_back({line, score, {}, proved});
      if (result.line.empty() || score > result.score) {
        result.best_move = move;
        result.score = score;
        result.line = line;
      }
    }
    sort_best_first(result.scores);
    sort_best_first(result.lines, &BasicAnalysisLine<Move>::score);
    result.proved = all_are_proved ? result.lines.front().proved : proved_by_score(result.score);
    result.lines.resize(std::min<std::size_t>(std::max(request.lines, 0), moves.size()));
    result.nodes = counter_.nodes();
    return result;
  }

  /// The move's score for its player. `depth` moves remain, this one included; past the horizon
  /// it is 0 or less, and the draw rules are ignored. `line` gets the principal variation.
  Score search_move(const State& state, Move move, int depth, int ply, std::vector<Move>& line) {
    const State next = game_.after(state, move);
    line = {};
    if constexpr (LoopingGame<G>) repetition_history_.push(game_, state, move, next);
    const Score score = search(next, depth - 1, ply + 1, line);
    if constexpr (LoopingGame<G>) repetition_history_.pop();
    line.insert(line.begin(), move);
    return game_.to_move(next) == game_.to_move(state) ? score : -score;
  }

  Score search(const State& state, int depth, int ply, std::vector<Move>& line) {
    if (!counter_.tick()) return 0;
    const Player mover = game_.to_move(state);
    if (is_over(game_, state)) return proved_score(final_value(game_, state, mover), ply);
    if (depth >= 0 && repetition_history_.drawn()) {
      return proved_score(repetition_history_.draw_value(mover), ply);
    }
    has_estimated_ = has_estimated_ || depth <= 0;
    if (depth <= -capture_depth_) return evaluator_.evaluate(game_, state);

    Score best = -infinite;
    std::vector<Move> reply;
    const auto try_move = [&](Move move) {
      const Score score = search_move(state, move, depth, ply, reply);
      if (score > best && depth > 0) line = reply;
      best = std::max(best, score);
      return !counter_.expired();
    };
    if (depth > 0 || is_forcing(game_, state)) {
      game_.for_each_move(state, try_move);
    } else {
      best = evaluator_.evaluate(game_, state);
      for_each_capture(game_, state, try_move);
    }
    return best;
  }

  const G& game_;
  E& evaluator_;
  int capture_depth_;
  RepetitionHistory repetition_history_;
  NodeCounter counter_{Limits{}};
  bool has_estimated_ = false;  ///< In the search of the present root move.
};

}  // namespace detail

/// Plain minimax: slow, obvious, and the reference that the other searches are tested against.
/// With a depth alone it searches that depth once. Under other limits it deepens step by step, and
/// gives the last depth that it finished.
template <Game G, Evaluator<G> E>
BasicAnalysis<typename G::Move> minimax(const G& game, const History<G>& history, E evaluator,
                                        const Limits& limits,
                                        const BasicAnalysisRequest<typename G::Move>& request = {},
                                        int capture_depth = detail::default_capture_depth) {
  return detail::MinimaxSearch(game, evaluator, capture_depth).run(history, limits, request);
}

/// `minimax` as a `Searcher`. It makes no random choice, and so ignores the seed.
template <Game G, Evaluator<G> E = NoEvaluation>
class Minimax {
 public:
  using Move = typename G::Move;

  /// Past its depth it follows up to `capture_depth` captures.
  explicit Minimax(G game, E evaluator = {}, int capture_depth = detail::default_capture_depth)
      : game_(std::move(game)), evaluator_(std::move(evaluator)), capture_depth_(capture_depth) {}

  BasicAnalysis<Move> analyze(const History<G>& history, const Limits& limits,
                              const BasicAnalysisRequest<Move>& request = {},
                              std::uint64_t /*seed*/ = 0) {
    return detail::MinimaxSearch(game_, evaluator_, capture_depth_).run(history, limits, request);
  }

 private:
  G game_;
  E evaluator_;
  int capture_depth_;
};

}  // namespace games
