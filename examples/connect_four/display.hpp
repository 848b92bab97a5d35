#pragma once

// The board: with this, a match draws itself and can be played by mouse.

#include <games/display/display.hpp>

#include "connect_four.hpp"

template <>
struct games::Display<ConnectFour> {
  static display::Board board(const ConnectFour& game, const ConnectFour::State& state) {
    auto board = display::grid({game.width(), game.height(), display::Surface::upright},
                               [&](int column, int row) { return game.owner(state, column, row); });
    board.mark_line(4);
    return board;
  }

  // A move is a click on the cell where the disc lands, or anywhere in its column.
  static display::Clicks clicks(const ConnectFour& game, const ConnectFour::State& state,
                                ConnectFour::Move column) {
    return {{display::cell_name(column, game.discs_in(state, column))}};
  }
};
