#pragma once

// Two games as a user would write them, from docs/adding-a-game.md.

#include <algorithm>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include <games/core/display.hpp>
#include <games/core/encoding.hpp>
#include <games/core/game.hpp>
#include <games/core/moves.hpp>

namespace release {

/// Take one stone or two. Whoever takes the last wins, so a multiple of three is lost.
struct Stones {
  struct State {
    int left = 0;
    games::Player mover = 0;

    bool operator==(const State&) const = default;
  };
  using Move = int;

  int stones = 7;

  State start() const { return {stones, 0}; }
  games::Player to_move(const State& state) const { return state.mover; }
  template <class Visit>
  void for_each_move(const State& state, Visit&& visit) const {
    for (Move move = 1; move <= std::min(2, state.left); ++move) {
      if (!visit(move)) return;
    }
  }
  State after(const State& state, Move move) const {
    return {state.left - move, games::opponent(state.mover)};
  }
  std::optional<games::Player> winner(const State& state) const {
    return games::opponent(state.mover);
  }
  std::uint64_t hash(const State& state) const { return games::hash_of(state.left, state.mover); }

  std::string format_move(Move move) const { return std::to_string(move); }
  Move parse_move(std::string_view text) const {
    if (text != "1" && text != "2") throw games::IllegalMove("take 1 or 2");
    return text[0] - '0';
  }
  std::string format_state(const State& state) const {
    return std::to_string(state.mover) + std::string(state.left, 'o');
  }
  State parse_state(std::string_view text) const {
    if (!text.starts_with('0') && !text.starts_with('1')) throw games::ParseError("no mover");
    return {static_cast<int>(text.size()) - 1, text[0] - '0'};
  }

  std::string diagram(const State& state) const { return std::to_string(state.left) + " left"; }
  std::vector<games::Stack> pieces(const State& state) const {
    return {{.cell = "a1", .owners = std::vector<games::Player>(state.left, 0)}};
  }
  std::string why_illegal(const State&, Move) const { return "too few stones"; }
  std::string why_over(const State&) const { return "no stones"; }
  std::string player_name(games::Player player) const { return player == 0 ? "North" : "South"; }
};

/// A coin is hidden in one of three boxes, which the players open in turn. The finder wins.
struct Boxes {
  struct View {
    unsigned opened = 0;  ///< A bit for each box.
    games::Player mover = 0;
    bool found = false;

    bool operator==(const View&) const = default;
  };
  struct State : View {
    int coin = 0;

    bool operator==(const State&) const = default;
  };
  using Move = int;

  State deal(games::Random& random) const { return imagine({}, random); }
  View view(const State& state, games::Player) const { return state; }
  State imagine(const View& view, games::Random& random) const {
    State state{view};
    do {
      state.coin = static_cast<int>(random.below(3));
    } while (is_open(view, state.coin) != view.found);
    return state;
  }

  games::Player to_move(const View& view) const { return view.mover; }
  template <class Visit>
  void for_each_move(const View& view, Visit&& visit) const {
    for (Move box = 0; box < 3 && !view.found; ++box) {
      if (!is_open(view, box) && !visit(box)) return;
    }
  }
  State after(const State& state, Move box) const {
    return {{state.opened | 1U << box, games::opponent(state.mover), box == state.coin},
            state.coin};
  }
  std::optional<games::Player> winner(const State& state) const {
    return games::opponent(state.mover);
  }

  std::string format_move(Move box) const { return std::to_string(box); }
  Move parse_move(std::string_view text) const {
    if (text != "0" && text != "1" && text != "2") throw games::IllegalMove("no such box");
    return text[0] - '0';
  }
  std::string format_state(const State& state) const {
    return std::to_string(state.coin) + std::to_string(state.opened) + std::to_string(state.mover);
  }
  State parse_state(std::string_view text) const {
    if (text.size() != 3) throw games::ParseError("three digits are needed");
    State state{{static_cast<unsigned>(text[1] - '0'), text[2] - '0'}, text[0] - '0'};
    state.found = is_open(state, state.coin);
    return state;
  }

  static bool is_open(const View& view, Move box) { return (view.opened >> box & 1U) != 0; }
};

}  // namespace release

template <>
class games::Encoding<release::Stones> {
 public:
  explicit Encoding(const release::Stones& game) : stones_(game.stones) {}

  Shapes shapes() const { return {.planes = 1, .rows = 1, .columns = stones_, .actions = 2}; }
  int action_of(int move) const { return move - 1; }
  int move_of(int action) const { return action + 1; }
  void observe(const release::Stones::State& state, Player, std::span<std::int8_t> planes) const {
    std::fill_n(planes.begin(), state.left, 1);
  }

 private:
  int stones_;
};

template <>
class games::Encoding<release::Boxes> {
 public:
  explicit Encoding(const release::Boxes&) {}

  Shapes shapes() const { return {.planes = 1, .rows = 1, .columns = 3, .actions = 3}; }
  int action_of(int box) const { return box; }
  int move_of(int action) const { return action; }
  void observe(const release::Boxes::View& view, std::span<std::int8_t> planes) const {
    for (int box = 0; box < 3; ++box) planes[box] = release::Boxes::is_open(view, box) ? 1 : 0;
  }
};
