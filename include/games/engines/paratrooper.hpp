#pragma once

#include <games/core/knowledge.hpp>
#include <games/rules/paratrooper.hpp>

namespace games {

/// What is known about the paratrooper, on boards of any size.
class ParatrooperExpert {
 public:
  template <int Words>
  Score evaluate(const BasicParatrooper<Words>& game,
                 const typename BasicParatrooper<Words>::State& state) const {
    const Score room = piece_score * (state.open.size() - state.noughts_left);
    return game.to_move(state) == 0 ? room : -room;
  }
};

}  // namespace games
