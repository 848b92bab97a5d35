#pragma once

// Breakthrough, by Dan Troyka. Each side has two ranks of pawns. A pawn steps forward, straight or
// diagonally, and captures only diagonally. A side wins when it reaches the far rank, or when the
// other has no pawn left. Square a1 is bit 0, b1 is bit 1, and h8 is bit 63.

#include <array>
#include <bit>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include <games/core/error.hpp>
#include <games/core/game.hpp>

class Breakthrough {
 public:
  struct State {
    std::array<std::uint64_t, 2> pawns{};  // White's, then Black's.
    games::Player mover = 0;

    bool operator==(const State&) const = default;
  };

  struct Move {
    std::uint8_t from;
    std::uint8_t to;

    bool operator==(const Move&) const = default;
  };

  State start() const { return {{0xFFFF, 0xFFFF'0000'0000'0000}}; }
  games::Player to_move(const State& state) const { return state.mover; }

  template <class Visit>
  void for_each_move(const State& state, Visit&& visit) const {
    if (has_arrived(state, games::opponent(state.mover))) return;
    const std::uint64_t own = state.pawns[state.mover];
    const std::uint64_t all = state.pawns[0] | state.pawns[1];
    for (const int sideways : {-1, 0, 1}) {
      const int step = (state.mover == 0 ? 8 : -8) + sideways;
      const std::uint64_t able = own & ~(sideways < 0 ? file_a : sideways > 0 ? file_a << 7 : 0);
      std::uint64_t targets = std::rotl(able, step) & ~(sideways == 0 ? all : own);
      for (; targets != 0; targets &= targets - 1) {
        const int to = std::countr_zero(targets);
        if (!visit(Move{static_cast<std::uint8_t>(to - step), static_cast<std::uint8_t>(to)}))
          return;
      }
    }
  }

  State after(State state, Move move) const {
    state.pawns[state.mover] ^= square(move.from) | square(move.to);
    state.mover = games::opponent(state.mover);
    state.pawns[state.mover] &= ~square(move.to);
    return state;
  }

  // The foremost pawn can always move, so a side with no move has lost in one of the two ways.
  std::optional<games::Player> winner(const State& state) const {
    return games::opponent(state.mover);
  }

  std::uint64_t hash(const State& state) const {
    return games::hash_of(state.pawns[0], state.pawns[1], state.mover);
  }

  std::string player_name(games::Player player) const { return player == 0 ? "White" : "Black"; }

  // The notation is Fairy-Stockfish's: moves such as a2b3, and positions in FEN.
  std::string format_move(Move move) const { return square_name(move.from) + square_name(move.to); }

  Move parse_move(std::string_view text) const {
    const auto square_at = [text](std::size_t at) {
      if (text.size() != 4 || text[at] < 'a' || text[at] > 'h' || text[at + 1] < '1' ||
          text[at + 1] > '8') {
        throw games::IllegalMove("a move is two squares, such as a2b3");
      }
      return static_cast<std::uint8_t>(8 * (text[at + 1] - '1') + text[at] - 'a');
    };
    return {square_at(0), square_at(2)};
  }

  std::string format_state(const State& state) const {
    std::string text;
    for (int rank = 7; rank >= 0; --rank) {
      for (int file = 0; file < 8; ++file) {
        const std::uint64_t here = square(8 * rank + file);
        if (((state.pawns[0] | state.pawns[1]) & here) != 0) {
          text += (state.pawns[0] & here) != 0 ? 'P' : 'p';
        } else if (file > 0 && text.back() <= '8') {
          ++text.back();  // A digit counts a run of empty squares.
        } else {
          text += '1';
        }
      }
      text += rank > 0 ? '/' : ' ';
    }
    return text + "wb"[state.mover];
  }

  // The fields of a FEN that follow the mover mean nothing here, and are ignored.
  State parse_state(std::string_view text) const {
    const std::size_t space = text.find(' ');
    State state{.mover = text.substr(space + 1).starts_with('b') ? 1 : 0};
    int read = 0;
    for (const char symbol : text.substr(0, space)) {
      if (read >= 64) break;
      if (symbol == 'P' || symbol == 'p') state.pawns[symbol == 'p'] |= square(read++ ^ 56);
      if (symbol >= '1' && symbol <= '8') read += symbol - '0';
    }
    const bool possible =
        !has_arrived(state, state.mover) && state.pawns[games::opponent(state.mover)] != 0;
    if (!possible || !text.starts_with(format_state(state))) {
      throw games::ParseError("a position is a FEN, such as " + format_state(start()));
    }
    return state;
  }

 private:
  static constexpr std::uint64_t file_a = 0x0101'0101'0101'0101;

  static std::uint64_t square(int index) { return std::uint64_t{1} << index; }

  static std::string square_name(int index) {
    return {static_cast<char>('a' + index % 8), static_cast<char>('1' + index / 8)};
  }

  static bool has_arrived(const State& state, games::Player player) {
    return (state.pawns[player] & (player == 0 ? 0xFF00'0000'0000'0000 : 0xFF)) != 0;
  }
};

static_assert(games::NotatedGame<Breakthrough>);
