#include <games/engines/focus.hpp>
#include <games/rules/focus/encoding.hpp>

#include "engines/embedded_network.hpp"

namespace games {

namespace {

constexpr char focus_network[] = {
#include "networks/focus.inc"
};

}  // namespace

Score FocusExpert::evaluate(const Focus& game, const State& state) const {
  return detail::embedded_network<Focus, focus_network>().evaluate(game, state);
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
