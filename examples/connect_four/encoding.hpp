#pragma once

// Connect Four as a network sees it: a plane for each side's discs. An action is a column.

#include <cstdint>
#include <span>
#include <vector>

#include <games/learning/encoding.hpp>

#include "connect_four.hpp"

template <>
class games::Encoding<ConnectFour> {
 public:
  explicit Encoding(const ConnectFour& game) : game_(game) {}

  // A row of a plane is a column of the board, as in the bitboards.
  Shapes shapes() const {
    return {
        .planes = 2, .rows = game_.width(), .columns = game_.height(), .actions = game_.width()};
  }

  int action_of(ConnectFour::Move column) const { return column; }
  ConnectFour::Move move_of(int action) const { return static_cast<ConnectFour::Move>(action); }

  void observe(const ConnectFour::State& state, Player player,
               std::span<std::int8_t> planes) const {
    const std::uint64_t own = player == game_.to_move(state) ? state.all ^ state.last : state.last;
    const int width = game_.width();
    const int height = game_.height();
    std::int8_t* entry = planes.data();
    for (std::uint64_t discs : {own, state.all ^ own}) {
      for (int column = 0; column < width; ++column, discs >>= 1) {
        for (int row = 0; row < height; ++row, discs >>= 1)
          *entry++ = static_cast<std::int8_t>(discs & 1);
      }
    }
  }

  // The identity, and the mirror image.
  std::vector<Symmetry> symmetries() const {
    const int width = game_.width();
    const int height = game_.height();
    std::vector<Symmetry> both(2);
    for (const int mirror : {0, 1}) {
      auto& [observation, actions] = both[mirror];
      for (int i = 0; i < width; ++i) actions.push_back(mirror == 0 ? i : width - 1 - i);
      for (const int plane : {0, 1}) {
        for (const int column : actions) {
          for (int row = 0; row < height; ++row)
            observation.push_back((plane * width + column) * height + row);
        }
      }
    }
    return both;
  }

 private:
  ConnectFour game_;
};
