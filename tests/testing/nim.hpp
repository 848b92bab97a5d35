#pragma once

#include <games/core/game.hpp>

namespace support {

/// Take one stone or two, and win by taking the last. Multiples of three are lost.
struct Nim {
  struct State {
    int stones = 0;
    games::Player mover = 0;

    bool operator==(const State&) const = default;
  };
  using Move = int;

  State start() const { return {20}; }
  games::Player to_move(State state) const { return state.mover; }

  void for_each_move(State state, auto&& visit) const {
    if (state.stones >= 1 && visit(1) && state.stones >= 2) visit(2);
  }

  State after(State state, Move move) const { return {state.stones - move, 1 - state.mover}; }
  std::optional<games::Player> winner(State state) const { return 1 - state.mover; }
};

}  // namespace support
