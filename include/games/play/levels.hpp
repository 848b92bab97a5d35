#pragma once

// How an engine's level and settings become the choice of a search, with its limits.

#include <games/play/searcher_settings.hpp>
#include <games/play/settings.hpp>

namespace games::detail {

/// What the level means to a search, before the expert adjusts it.
Handicap handicap_of(int level);

/// What an engine asks of its expert. Its limits are the user's, and the time starts now.
Consultation consultation_for(const EngineSettings& settings, bool all_moves, const Stop& stop);

/// Whose evaluation a search has.
enum class EvaluationSource { none, expert, user };

struct SearchPlan {
  enum class Kind { alpha_beta, minimax, mcts, custom };

  Kind kind;
  Limits limits;
  SearcherSettings settings;
};

/// `limits` are the consultation's.
SearchPlan plan_search(const EngineSettings& settings, const Handicap& handicap, Limits limits,
                       EvaluationSource evaluation, bool game_loops);

}  // namespace games::detail
