#pragma once

// Records the tree of a search, for any one game.

#include <algorithm>
#include <limits>
#include <string>
#include <utility>
#include <vector>

#include <games/play/engine.hpp>
#include <games/runtime/search_tree.hpp>
#include <games/search/observed_search.hpp>

namespace games::detail {

inline constexpr double no_bound = std::numeric_limits<double>::infinity();

/// A `SearchObserver` that builds the tree.
template <NotatedGame G>
class TreeRecorder {
 public:
  using State = typename G::State;
  using Move = typename G::Move;

  TreeRecorder(const G& game, const State& root, const TraceSettings& settings, TreeBuilder& tree)
      : game_(game),
        tree_(tree),
        root_player_(game.to_move(root)),
        last_capture_ply_(settings.methods.quiescence ? settings.depth + default_capture_depth
                                                      : 0) {
    tree_.open("", root_player_, -no_bound, no_bound);
    path_.push_back({root, 1});
  }

  void enter(const State& state, Move move, const State& next, Score alpha, Score beta) {
    const int sign = game_.to_move(state) == root_player_ ? 1 : -1;
    tree_.open(game_.format_move(move), game_.to_move(next), reported(sign > 0 ? alpha : -beta),
               reported(sign > 0 ? beta : -alpha));
    path_.back().tried.push_back(move);
    path_.push_back({next, sign});
  }

  void settle(NodeKind kind) { tree_.set_kind(kind); }

  void leave(Score score) {
    tree_.close(reported(path_.back().sign * score), 0, pruned_moves());
    path_.pop_back();
  }

 private:
  struct Step {
    State state;
    int sign;  ///< 1 if the root's mover made the move that led here, and otherwise -1.
    std::vector<Move> tried{};
  };

  static double reported(Score score) {
    if (score == infinite || score == -infinite) return score > 0 ? no_bound : -no_bound;
    return reported_score(score);
  }

  std::vector<std::string> pruned_moves() const {
    const Step& step = path_.back();
    std::vector<std::string> pruned;
    const auto note = [&](Move move) {
      if (std::ranges::count(step.tried, move) == 0) pruned.push_back(game_.format_move(move));
      return true;
    };
    if (tree_.kind() == NodeKind::searched) {
      game_.for_each_move(step.state, note);
    } else if (tree_.kind() == NodeKind::evaluated && std::ssize(path_) <= last_capture_ply_) {
      for_each_capture(game_, step.state, note);
    }
    return pruned;
  }

  const G& game_;
  TreeBuilder& tree_;
  Player root_player_;
  int last_capture_ply_;
  std::vector<Step> path_;
};

/// Copies the visited nodes below one of a tree search's.
template <NotatedGame G, class Source>
void record_visits(const G& game, const Source& source, const typename Source::Node& node,
                   const typename G::State& state, Player root_player, TreeBuilder& tree) {
  std::vector<const typename Source::Node*> visited;
  for (const auto& child : source.children(node)) {
    if (child.visits > 0) visited.push_back(&child);
  }
  std::ranges::stable_sort(visited, std::greater(),
                           [](const auto* child) { return child->rank(); });
  for (const auto* child : visited) {
    const typename G::State next = game.after(state, child->move);
    tree.open(game.format_move(child->move), game.to_move(next), -no_bound, no_bound);
    if (is_over(game, next)) tree.set_kind(NodeKind::finished);
    record_visits(game, source, *child, next, root_player, tree);
    const double score = child->proved
                             ? reported_score({child->proved_value(), child->proved_distance()})
                             : child->mean;
    tree.close(game.to_move(state) == root_player ? score : 0 - score, child->visits, {});
  }
}

template <NotatedGame G, class Expert>
void trace_search(const BasicMatch<G>& match, TraceSettings settings,
                  typename EngineEvaluator<G, Expert>::Evaluate evaluate, TreeBuilder& tree) {
  const G& game = match.game();
  const EvaluationSource source = evaluate                    ? EvaluationSource::user
                                  : evaluates(Expert{}, game) ? EvaluationSource::expert
                                                              : EvaluationSource::none;
  const EngineEvaluator<G, Expert> evaluator({}, std::move(evaluate), false);
  if (settings.algorithm != Algorithm::mcts) {
    if (settings.algorithm == Algorithm::minimax) settings.methods.pruning = false;
    TreeRecorder<G> recorder(game, match.state(), settings, tree);
    recorder.leave(observed_search(game, match.history(), evaluator, settings.depth,
                                   settings.methods, recorder, settings.stop));
    return;
  }

  const SearchPlan plan =
      plan_search({.memory = settings.memory, .algorithm = Algorithm::mcts}, {},
                  {.nodes = settings.simulations, .stop = settings.stop}, source, LoopingGame<G>);
  Mcts search(game, evaluator, plan.settings.mcts);
  [[maybe_unused]] const auto lock = lock_of(game);
  const auto found = search.analyze(match.history(), plan.limits, {}, settings.seed);
  settings.stop.check();
  tree.open("", match.to_move(), -no_bound, no_bound);
  record_visits(game, search.tree(), search.tree().root(), match.state(), match.to_move(), tree);
  tree.close(found.score, found.nodes, {});
}

}  // namespace games::detail
