#pragma once

#include <bit>

#include <games/engines/expert.hpp>
#include <games/engines/sixteen_soldiers/endgames.hpp>
#include <games/rules/sixteen_soldiers.hpp>

namespace games {

class SixteenSoldiersExpert : public detail::soldiers::Endgames {
 public:
  using State = SixteenSoldiers::State;

  Score evaluate(const SixteenSoldiers&, const State& state) const {
    return piece_score * (std::popcount(state.own) - std::popcount(state.enemy));
  }
};

}  // namespace games
