#pragma once

// A column is `height + 1` bits, bottom first. The spare bit on top keeps a line from running on
// into the next column.
//
//      .  .  .
//      5 12 19
//      ...
//      0  7 14  ...

#include <bit>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include <games/core/error.hpp>
#include <games/core/game.hpp>

class ConnectFour {
 public:
  struct State {
    std::uint64_t last = 0;  // The discs of the player who has just moved.
    std::uint64_t all = 0;

    bool operator==(const State&) const = default;
  };

  using Move = std::uint8_t;  // A column.

  explicit ConnectFour(int width = 7, int height = 6) : width_(width), stride_(height + 1) {
    if (width < 1 || width > 9 || height < 1 || height > 9 || width * stride_ > 64) {
      throw games::InvalidOption("each side is from 1 to 9, and width * (height + 1) at most 64");
    }
    for (int column = 0; column < width; ++column) bottom_row_ |= cell(column, 0);
  }

  int width() const { return width_; }
  int height() const { return stride_ - 1; }

  State start() const { return {}; }
  games::Player to_move(const State& state) const { return std::popcount(state.all) % 2; }

  template <class Visit>
  void for_each_move(const State& state, Visit&& visit) const {
    if (has_four(state.last)) return;
    for (int column = 0; column < width_; ++column) {
      if ((state.all & cell(column, stride_ - 2)) == 0 && !visit(static_cast<Move>(column))) return;
    }
  }

  // Adding the column's lowest bit carries up to its first empty cell.
  State after(const State& state, Move column) const {
    const std::uint64_t all = state.all | (state.all + cell(column, 0));
    return {all ^ state.last, all};
  }

  std::optional<games::Player> winner(const State& state) const {
    if (!has_four(state.last)) return std::nullopt;
    return games::opponent(to_move(state));
  }

  // With a hash, searches and the solver remember positions.
  std::uint64_t hash(const State& state) const { return games::hash_of(state.last + state.all); }

  std::optional<games::Player> owner(const State& state, int column, int row) const {
    if ((state.all & cell(column, row)) == 0) return std::nullopt;
    return (state.last & cell(column, row)) != 0 ? games::opponent(to_move(state)) : to_move(state);
  }

  int discs_in(const State& state, int column) const {
    return std::countr_one(state.all >> column * stride_);
  }

  std::string player_name(games::Player player) const { return player == 0 ? "Red" : "Yellow"; }

  // Play by name, and so Python, needs notation: columns from 1, and ranks from the top.
  std::string format_move(Move column) const { return std::to_string(column + 1); }

  Move parse_move(std::string_view text) const {
    if (text.size() != 1 || text[0] < '1' || text[0] > '0' + width_) {
      throw games::IllegalMove("a move is a column, from 1 to " + std::to_string(width_));
    }
    return static_cast<Move>(text[0] - '1');
  }

  std::string format_state(const State& state) const {
    std::string text;
    for (int row = stride_ - 2; row >= 0; --row) {
      for (int column = 0; column < width_; ++column) {
        text += "xo."[owner(state, column, row).value_or(2)];
      }
      if (row > 0) text += '/';
    }
    return text;
  }

  State parse_state(std::string_view text) const {
    std::uint64_t discs[2] = {};
    for (int i = 0; i < std::ssize(text) && i < (stride_ - 1) * (width_ + 1); ++i) {
      const int column = i % (width_ + 1);
      if (column == width_ || text[i] == '.') continue;
      discs[text[i] == 'o'] |= cell(column, stride_ - 2 - i / (width_ + 1));
    }
    const int lead = std::popcount(discs[0]) - std::popcount(discs[1]);
    const State state{discs[lead == 0], discs[0] | discs[1]};
    bool possible = (lead == 0 || lead == 1) && !has_four(state.all ^ state.last);
    for (int column = 0; column < width_; ++column) {
      const std::uint64_t stack = state.all >> column * stride_ & (cell(0, stride_) - 1);
      possible = possible && std::has_single_bit(stack + 1);
    }
    if (!possible || format_state(state) != text) throw games::ParseError("no such position");
    return state;
  }

  std::uint64_t cell(int column, int row) const {
    return std::uint64_t{1} << (column * stride_ + row);
  }

  // The lowest empty cell of each column that is not full.
  std::uint64_t playable(const State& state) const { return (state.all + bottom_row_) & cells(); }
  std::uint64_t cells() const { return bottom_row_ * (cell(0, height()) - 1); }

 private:
  bool has_four(std::uint64_t discs) const {
    const auto fours = [discs](int step) {
      const std::uint64_t pairs = discs & discs >> step;
      return pairs & pairs >> 2 * step;
    };
    return (fours(1) | fours(stride_ - 1) | fours(stride_) | fours(stride_ + 1)) != 0;
  }

  int width_;
  int stride_;
  std::uint64_t bottom_row_ = 0;
};

static_assert(games::Game<ConnectFour>);
