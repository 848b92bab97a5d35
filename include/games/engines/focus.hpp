#pragma once

#include <games/engines/expert.hpp>
#include <games/engines/focus/features.hpp>
#include <games/search/alpha_beta/pruning.hpp>

namespace games {

/// An evaluation fitted by self-play.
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

  /// Taking over a tall stack comes first.
  int move_priority(const Focus&, const State& state, Focus::Move move) const {
    const bool takes_over = (state.controlled[opponent(state.mover)] >> move.to & 1) != 0;
    return takes_over ? 2000 * detail::focus::height_of(state.stacks[move.to]) : 0;
  }

  detail::Pruning pruning() const;

 private:
  const detail::focus::Weights* weights_ = &detail::focus::fitted_weights;
};

}  // namespace games
