#include <algorithm>
#include <array>
#include <utility>

#include <games/play/levels.hpp>

namespace games::detail {

namespace {

SearchPlan::Kind kind_of_search(const EngineSettings& settings, EvaluationSource evaluation) {
  using enum SearchPlan::Kind;
  if (settings.custom_algorithm) return custom;
  if (settings.algorithm == Algorithm::minimax) return minimax;
  if (settings.algorithm == Algorithm::mcts) return mcts;
  const bool needs_playouts = evaluation == EvaluationSource::none && !settings.depth;
  return settings.algorithm == Algorithm::automatic && needs_playouts ? mcts : alpha_beta;
}

MctsSettings mcts_settings(const EngineSettings& settings, EvaluationSource evaluation,
                           bool game_loops) {
  MctsSettings chosen{.threads = settings.threads};
  chosen.memory = settings.memory.value_or(chosen.memory);
  // Where pieces can shuffle for ever, a long random playout says less than the evaluation.
  if (game_loops && evaluation == EvaluationSource::expert) chosen.rollout_moves = 4;
  if (evaluation == EvaluationSource::network || evaluation == EvaluationSource::user) {
    chosen.rollout_moves = 0;
  }
  return chosen;
}

AlphaBetaSettings alpha_beta_settings(const EngineSettings& settings, const Handicap& handicap,
                                      EvaluationSource evaluation) {
  // The margins of a selective search are in pieces, and a user's function need not be.
  const bool by_user = evaluation == EvaluationSource::user;
  const bool full_width = by_user || (settings.algorithm == Algorithm::alphabeta && settings.depth);
  AlphaBetaSettings chosen{
      .selective = !full_width,
      // With a user's function and depth there is no quiescence search, as in a textbook.
      .capture_depth = by_user && settings.depth ? 0 : handicap.quiescence_depth,
      .noise = full_width && settings.level == max_level ? 0 : handicap.noise,
      .threads = settings.threads};
  chosen.memory = settings.memory.value_or(chosen.memory);
  return chosen;
}

/// Makes a soft limit on time a hard one, for code that may know of no other kind.
Limits without_extension(Limits limits) {
  if (limits.max_seconds) limits.stop = limits.stop.after(limits.seconds);
  limits.max_seconds.reset();
  return limits;
}

}  // namespace

Handicap handicap_of(int level) {
  // Level 1 captures without looking for the recapture, as a beginner does.
  constexpr std::array<Handicap, max_level> levels = {{
      {.depth = 1, .simulations = 12, .quiescence_depth = 0, .noise = 700},
      {.depth = 2, .nodes = 2'000, .simulations = 100, .quiescence_depth = 2, .noise = 350},
      {.depth = 4, .nodes = 8'000, .simulations = 1'000, .noise = 120},
      {.nodes = 60'000, .simulations = 15'000, .noise = 30},
      {.noise = 4},
  }};
  return levels.at(level - 1);
}

Limits limits_for(const EngineSettings& settings, const std::optional<TimeBudget>& budget,
                  const Stop& stop) {
  Limits limits{settings.depth, settings.nodes, settings.seconds};
  const bool is_set_by_time = settings.level == max_level && !limits.depth && !limits.nodes;
  std::optional<double> deadline = limits.seconds;
  if (!budget) {
    if (is_set_by_time && !limits.seconds) deadline = limits.seconds = 1;
  } else if (!is_set_by_time && !limits.seconds) {
    // The search is not told of the time, so that it plays as without a clock unless it is cut off.
    deadline = std::min(2 * budget->target, budget->maximum);
  } else if (!limits.seconds || *limits.seconds > budget->target) {
    deadline = std::min(limits.seconds.value_or(budget->maximum), budget->maximum);
    limits.seconds = budget->target;
    if (*deadline > budget->target) limits.max_seconds = deadline;
  }
  limits.stop = stop.after(deadline);
  return limits;
}

Consultation consultation_for(const EngineSettings& settings, const Limits& limits, bool all_moves,
                              int lines) {
  Consultation consultation{.level = settings.level,
                            .seed = *settings.seed,
                            .limits = without_extension(limits),
                            .threads = settings.threads,
                            .all_moves = all_moves,
                            .lines = lines};
  consultation.memory = settings.memory.value_or(consultation.memory);
  return consultation;
}

SearchPlan plan_search(const EngineSettings& settings, const Handicap& handicap, Limits limits,
                       EvaluationSource evaluation, bool game_loops) {
  const SearchPlan::Kind kind = kind_of_search(settings, evaluation);
  if (kind == SearchPlan::Kind::mcts) {
    if (!limits.nodes) limits.nodes = handicap.simulations;
    if (!limits.nodes && !limits.seconds) limits.seconds = 1;
  } else if (!limits.depth && !limits.nodes) {
    limits.depth = handicap.depth;
    limits.nodes = handicap.nodes;
    // A custom algorithm may have no use for a depth, and must still end.
    constexpr std::uint64_t nodes_for_depth_one = 500;
    if (kind == SearchPlan::Kind::custom && limits.depth && !limits.nodes) {
      limits.nodes = nodes_for_depth_one;
    }
  }
  if (kind == SearchPlan::Kind::minimax || kind == SearchPlan::Kind::custom) {
    limits = without_extension(std::move(limits));
  }
  // An expert may have taken away the level's limits.
  if (!limits.depth && !limits.nodes && !limits.seconds) limits.seconds = 1;
  const SearcherSettings chosen{.level = settings.level,
                                .threads = settings.threads,
                                .memory = settings.memory,
                                .handicap = handicap,
                                .alpha_beta = alpha_beta_settings(settings, handicap, evaluation),
                                .mcts = mcts_settings(settings, evaluation, game_loops)};
  return {kind, std::move(limits), chosen};
}

}  // namespace games::detail
