#pragma once

#include <algorithm>
#include <functional>
#include <utility>

#include <games/search/scores.hpp>

namespace games {

namespace detail {

template <Game G, Evaluator<G> E>
struct MinimaxWalk {
  using State = typename G::State;
  using Move = typename G::Move;

  const G& game;
  E evaluator;
  int capture_depth;
  RepetitionHistory repetition_history;
  NodeClock clock;

  /// The move's value for its player. `depth` moves remain, this one included; past the horizon
  /// it is 0 or less, and the draw rules are ignored. `line` gets the best play from this move on.
  Score value_of(const State& state, Move move, int depth, int ply, std::vector<Move>& line) {
    const State next = game.after(state, move);
    line = {};
    if constexpr (LoopingGame<G>) repetition_history.push(game, state, move, next);
    const Score score = value_of(next, depth - 1, ply + 1, line);
    if constexpr (LoopingGame<G>) repetition_history.pop();
    line.insert(line.begin(), move);
    return game.to_move(next) == game.to_move(state) ? score : -score;
  }

  Score value_of(const State& state, int depth, int ply, std::vector<Move>& line) {
    if (!clock.tick()) return 0;
    const Player mover = game.to_move(state);
    if (is_over(game, state)) return proved_score(final_value(game, state, mover), ply);
    if (depth >= 0 && repetition_history.drawn())
      return proved_score(repetition_history.draw_value(mover), ply);
    if (depth <= -capture_depth) return evaluator.evaluate(game, state);

    Score best = -infinite;
    std::vector<Move> reply;
    const auto try_move = [&](Move move) {
      const Score score = value_of(state, move, depth, ply, reply);
      if (score > best && depth > 0) line = reply;
      best = std::max(best, score);
      return !clock.expired();
    };
    if (depth > 0 || is_forcing(game, state)) {
      game.for_each_move(state, try_move);
    } else {
      best = evaluator.evaluate(game, state);
      for_each_capture(game, state, try_move);
    }
    return best;
  }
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
  using Move = typename G::Move;
  detail::check_limits(limits);
  const std::vector<Move> moves = detail::root_moves(game, history);
  const auto interval = detail::nodes_between_looks(evaluator, moves.size());
  detail::MinimaxWalk<G, E> walk{game,
                                 std::move(evaluator),
                                 capture_depth,
                                 history.repetition_history(),
                                 {limits.nodes, limits.stop.after(limits.seconds), interval}};

  BasicAnalysis<Move> result{.best_move = moves.front(), .line = {moves.front()}};
  for (const Move move : moves) {
    if (request.all_moves) result.scores.emplace_back(move, 0);
  }
  const int last_depth = limits.depth.value_or(detail::max_search_depth);
  const bool at_once = limits.depth && !limits.nodes && !limits.seconds && !request.on_progress;
  for (int depth = at_once ? last_depth : 1; depth <= last_depth; ++depth) {
    BasicAnalysis<Move> pass{.depth = depth};
    std::vector<Move> line;
    for (const Move move : moves) {
      const double score =
          detail::reported_score(walk.value_of(history.state(), move, depth, 0, line));
      if (request.all_moves) pass.scores.emplace_back(move, score);
      if (pass.line.empty() || score > pass.score) {
        pass.best_move = move;
        pass.score = score;
        pass.line = line;
      }
    }
    if (walk.clock.expired()) break;
    result = std::move(pass);
    detail::sort_best_first(result.scores);
    result.nodes = walk.clock.nodes();
    if (request.on_progress) request.on_progress(result);
  }
  result.nodes = walk.clock.nodes();
  return result;
}

}  // namespace games
