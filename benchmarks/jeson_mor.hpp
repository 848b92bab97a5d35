#pragma once

// Jeson Mor, as Fairy-Stockfish plays it: a game that the trainer was not tuned on. Each side has
// nine knights on a 9 x 9 board, and wins by holding the central square through the other's move,
// or by taking all the other's knights. Square a1 is 0, b1 is 1, and i9 is 80.

#include <array>
#include <cstdint>
#include <cstdlib>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include <games/core/bits.hpp>
#include <games/core/text.hpp>
#include <games/learning/symmetries.hpp>

class JesonMor {
 public:
  static constexpr int side = 9;
  static constexpr int squares = side * side;

  using Squares = games::Bits<2>;

  struct State {
    std::array<Squares, 2> knights{};
    games::Player mover = 0;

    bool operator==(const State&) const = default;
  };

  struct Move {
    std::uint8_t from;
    std::uint8_t to;

    bool operator==(const Move&) const = default;
  };

  State start() const {
    State state;
    for (int file = 0; file < side; ++file) {
      state.knights[0].insert(file);
      state.knights[1].insert(squares - side + file);
    }
    return state;
  }

  games::Player to_move(const State& state) const { return state.mover; }

  template <class Visit>
  void for_each_move(const State& state, Visit&& visit) const {
    if (holds_centre(state)) return;
    for (const int from : state.knights[state.mover]) {
      for (const int to : leaps[from] - state.knights[state.mover]) {
        if (!visit(Move{static_cast<std::uint8_t>(from), static_cast<std::uint8_t>(to)})) return;
      }
    }
  }

  State after(State state, Move move) const {
    state.knights[state.mover].erase(move.from);
    state.knights[state.mover].insert(move.to);
    state.mover = games::opponent(state.mover);
    state.knights[state.mover].erase(move.to);
    return state;
  }

  std::optional<games::Player> winner(const State& state) const {
    return holds_centre(state) ? state.mover : games::opponent(state.mover);
  }

  std::uint64_t hash(const State& state) const {
    return games::hash_of(state.knights[0].hash(), state.knights[1].hash(), state.mover);
  }

  games::DrawRules draw_rules() const { return {.repetitions = 3, .quiet_limit = 100}; }
  bool is_quiet(const State& state, Move move) const {
    return !state.knights[games::opponent(state.mover)].contains(move.to);
  }

  std::string format_move(Move move) const {
    return games::detail::cell_name(move.from % side, move.from / side) +
           games::detail::cell_name(move.to % side, move.to / side);
  }

  Move parse_move(std::string_view text) const {
    const auto cells = games::detail::parse_cells(text);
    if (!cells || cells->size() != 2) throw games::IllegalMove("a move is written as a1b3");
    const auto index = [](games::detail::Coordinate cell) {
      if (cell.file >= side || cell.rank >= side) throw games::IllegalMove("that is off the board");
      return static_cast<std::uint8_t>(side * cell.rank + cell.file);
    };
    return {index(cells->front()), index(cells->back())};
  }

  // The benchmark plays from the start, and sends Fairy-Stockfish only moves.
  std::string format_state(const State& state) const { return std::to_string(hash(state)); }
  State parse_state(std::string_view text) const {
    if (text != format_state(start())) throw games::ParseError("only the start can be read");
    return start();
  }

 private:
  static constexpr auto leaps = [] {
    std::array<Squares, squares> all{};
    for (int from = 0; from < squares; ++from) {
      for (int to = 0; to < squares; ++to) {
        const int product = (from % side - to % side) * (from / side - to / side);
        if (product == 2 || product == -2) all[from].insert(to);
      }
    }
    return all;
  }();

  static bool holds_centre(const State& state) {
    return state.knights[state.mover].contains(squares / 2);
  }
};

/// One plane a side, and the board is not turned for Black.
template <>
class games::Encoding<JesonMor> {
 public:
  static constexpr int squares = JesonMor::squares;

  explicit Encoding(const JesonMor&) {}

  Shapes shapes() const { return {2, JesonMor::side, JesonMor::side, squares * squares}; }
  int action_of(JesonMor::Move move) const { return squares * move.from + move.to; }
  JesonMor::Move move_of(int action) const {
    return {static_cast<std::uint8_t>(action / squares),
            static_cast<std::uint8_t>(action % squares)};
  }

  void observe(const JesonMor::State& state, Player player, std::span<std::int8_t> planes) const {
    for (const int square : state.knights[player]) planes[square] = 1;
    for (const int square : state.knights[opponent(player)]) planes[squares + square] = 1;
  }

  std::vector<Symmetry> symmetries() const {
    const auto image = [](int action, std::span<const int> map) {
      return squares * map[action / squares] + map[action % squares];
    };
    return grid_symmetries(shapes(), image);
  }
};
