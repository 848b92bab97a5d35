#pragma once

#include <games/engines/focus/features.hpp>
#include <games/search/expert.hpp>
#include <games/search/pruning.hpp>

namespace games {

/// A linear evaluation, fitted by self-play.
class FocusExpert {
 public:
  using State = Focus::State;

  FocusExpert() = default;
  explicit FocusExpert(const detail::focus::Weights& weights) : weights_(&weights) {}

  Score evaluate(const Focus&, const State& state) const {
    Score score = detail::focus::material(state);
    detail::focus::for_each_feature(
        state, [&](int feature, int count) { score += (*weights_)[feature] * count; });
    return score;
  }

  /// Prefers moves that capture or cover an enemy stack, and avoids those that uncover one.
  int move_priority(const Focus& game, const State& state, Focus::Move move) const {
    using namespace detail::focus;
    const Player enemy = opponent(state.mover);
    const auto enemy_height = [enemy](std::uint8_t stack) {
      return owner_of(stack) == enemy ? height_of(stack) : 0;
    };
    const int priority = 1400 * game.taken(state, move) + 600 * enemy_height(state.stacks[move.to]);
    if (move.from == Focus::from_reserve) return priority;
    return priority - 800 * enemy_height(state.stacks[move.from] >> distance(move.from, move.to));
  }

  Pruning search_pruning() const;

 private:
  const detail::focus::Weights* weights_ = &detail::focus::fitted_weights;
};

}  // namespace games
