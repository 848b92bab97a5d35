#pragma once

// The board. A move such as a2b3 names its two squares, so they are what a person clicks.

#include <games/display/display.hpp>

#include "breakthrough.hpp"

template <>
struct games::Display<Breakthrough> {
  static display::Board board(const Breakthrough&, const Breakthrough::State& state) {
    return display::grid({.files = 8, .ranks = 8},
                         [&](int file, int rank) -> std::optional<Player> {
                           for (const Player player : {0, 1}) {
                             if ((state.pawns[player] >> (8 * rank + file) & 1) != 0) return player;
                           }
                           return std::nullopt;
                         });
  }
};
