#include <games/engines/sixteen_soldiers.hpp>
#include <games/rules/sixteen_soldiers/encoding.hpp>

#include "engines/embedded_network.hpp"

namespace games {

namespace {

constexpr char compulsory_network[] = {
#include "networks/sixteen_soldiers_compulsory.inc"
};

}  // namespace

Score SixteenSoldiersExpert::evaluate_for_compulsory_captures(const SixteenSoldiers& game,
                                                              const SixteenSoldiers::State& state) {
  return detail::embedded_network<SixteenSoldiers, compulsory_network>(game.options())
      .evaluate(game, state);
}

// Fitted by benchmarks/calibration.py.
ChanceModels SixteenSoldiersExpert::chance_models(const SixteenSoldiers& game) const {
  if (game.options().capture == sixteen_soldiers::Capture::optional)
    return {{712, 4704}, {280, 1740}};
  return {{66, 352}, {344, 964}};
}

// Each figure was chosen by matches: see docs/engines.md.
Pruning SixteenSoldiersExpert::search_pruning(const SixteenSoldiers& game) const {
  Pruning pruning{.late_move_reduction = 30,
                  .reverse_futility_margin = 400,
                  .late_move_pruning = 8,
                  .contempt = 200,
                  .reuse_repetitions = true};
  if (game.options().capture == sixteen_soldiers::Capture::compulsory) {
    pruning.reverse_futility_margin = 250;
    pruning.aspiration_window = 100;
    pruning.continuation_history = pruning.correction_history = pruning.fail_firm = true;
  }
  return pruning;
}

}  // namespace games
