#pragma once

// How an engine's level and settings become the choice of a search, with its limits.

#include <games/play/searcher_settings.hpp>
#include <games/play/settings.hpp>
#include <games/play/time_management.hpp>

namespace games::detail {

/// What the level means to a search, before the expert adjusts it.
Handicap handicap_of(int level);

/// The user's limits for one move, within the clock's budget if there is one. The time starts now.
Limits limits_for(const EngineSettings& settings, const std::optional<TimeBudget>& budget,
                  const Stop& stop);

/// What an engine asks of its expert.
Consultation consultation_for(const EngineSettings& settings, const Limits& limits, bool all_moves,
                              int lines);

/// Whose evaluation a search has.
enum class EvaluationSource { none, expert, network, user };

struct SearchPlan {
  enum class Kind { alpha_beta, minimax, mcts, custom };

  Kind kind;
  Limits limits;
  SearcherSettings settings;
};

SearchPlan plan_search(const EngineSettings& settings, const Handicap& handicap, Limits limits,
                       EvaluationSource evaluation, bool game_loops);

}  // namespace games::detail
