#include <games/engines/focus.hpp>
#include <games/rules/focus/encoding.hpp>

#include "engines/embedded_network.hpp"

namespace games {

namespace {

constexpr char focus_network[] = {
#include "networks/focus.inc"
};

/// The worth of the captures towards `captures_to_win`. Each counts for more than the one before.
Score progress(int captured, int captures_to_win) {
  constexpr Score at_goal = 16'000;
  return at_goal * captured * captured / (captures_to_win * captures_to_win);
}

}  // namespace

Score FocusExpert::evaluate(const Focus& game, const State& state) const {
  const Score score = detail::embedded_network<Focus, focus_network>().evaluate(game, state);
  const auto goal = game.options().captures_to_win;
  if (!goal) return score;
  return score + progress(state.captured[state.mover], *goal) -
         progress(state.captured[opponent(state.mover)], *goal);
}

// Each figure was chosen by matches: see docs/engines.md.
Pruning FocusExpert::search_pruning() const {
  return {.late_move_reduction = 35,
          .reverse_futility_margin = 550,
          .late_move_pruning = 5,
          .quiescence_depth = 16,
          .quiescence_width = 6,
          .aspiration_window = 700,
          .reuse_repetitions = true,
          .continuation_history = true,
          .correction_history = true,
          .fail_firm = true};
}

}  // namespace games
