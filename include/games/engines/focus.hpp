#pragma once

#include <bit>

#include <games/engines/expert.hpp>
#include <games/rules/focus.hpp>

namespace games {

class FocusExpert {
 public:
  Score evaluate(const Focus&, const Focus::State& state) const {
    const auto worth = [&](Player player) {
      return std::popcount(state.controlled[player]) + 2 * state.reserve[player] +
             state.captured[player];
    };
    return piece_score * (worth(state.mover) - worth(opponent(state.mover)));
  }
};

}  // namespace games
