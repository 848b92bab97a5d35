#include <games/core/moves.hpp>
#include <games/engines/sixteen_soldiers/network.hpp>

#include "support.hpp"

using namespace games;
using namespace games::detail::soldiers;
using detail::bit;

namespace {

/// The points on which a soldier would be open to a jump by one of `attackers`.
std::uint64_t guarded_by(std::uint64_t attackers, std::uint64_t occupied) {
  std::uint64_t attacked = 0;
  while (attackers != 0) {
    const int from = detail::pop_lowest(attackers);
    for (std::uint64_t jumpable = links[from].jumpable; jumpable != 0;) {
      const int over = detail::pop_lowest(jumpable);
      if ((occupied & bit(2 * over - from)) == 0) attacked |= bit(over);
    }
  }
  return attacked;
}

int safe_steps(std::uint64_t own, std::uint64_t enemy) {
  std::uint64_t reached = 0;
  for (std::uint64_t left = own; left != 0;) reached |= links[detail::pop_lowest(left)].neighbours;
  return std::popcount(reached & ~(own | enemy | guarded_by(enemy, own | enemy)));
}

Score plain_evaluation(const SixteenSoldiers::State& state) {
  const QuantizedNetwork& network = trained_network;
  const int stage = stage_of(state);
  const std::uint64_t occupied = state.own | state.enemy;
  int sum = 0;
  for (int unit = 0; unit < hidden_units; ++unit) {
    int input = network.biases[unit];
    for (std::uint64_t left = occupied; left != 0;) {
      const int point = detail::pop_lowest(left);
      input += network.inputs[input_of(point) + (state.enemy >> point & 1)][unit];
    }
    sum += std::clamp(input, 0, unit_scale) * network.outputs[stage][unit];
  }
  const std::array tactics = {std::popcount(guarded_by(state.own, occupied) & state.enemy),
                              std::popcount(guarded_by(state.enemy, occupied) & state.own),
                              safe_steps(state.own, state.enemy),
                              safe_steps(state.enemy, state.own)};
  Score score = material(state) + sum / unit_scale;
  for (int i = 0; i < tactic_count; ++i) score += tactics[i] * network.tactics[stage][i];
  return score;
}

}  // namespace

TEST_CASE("the soldiers' network gives what plain loops give") {
  const SixteenSoldiers game;
  const OptionalCapturesEvaluator evaluator;
  Random random(1);
  for (int round = 0; round < 20; ++round) {
    auto state = game.start();
    for (int left = 300; left > 0 && !game.is_over(state); --left) {
      REQUIRE(evaluator.evaluate(game, state) == plain_evaluation(state));
      state = game.after(state, *game.random_move(state, random));
    }
  }
}
