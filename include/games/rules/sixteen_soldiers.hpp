#pragma once

#include <array>
#include <bit>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include <games/core/display.hpp>
#include <games/core/game.hpp>
#include <games/rules/sixteen_soldiers/board.hpp>

namespace games {

namespace sixteen_soldiers {

enum class Capture { optional, compulsory };

struct Options {
  Capture capture = Capture::optional;
};

}  // namespace sixteen_soldiers

class SixteenSoldiers {
 public:
  using Options = sixteen_soldiers::Options;

  static constexpr std::uint8_t no_point = 63;

  /// Sets of points, numbered as in sixteen_soldiers/board.hpp.
  struct State {
    std::uint64_t own = 0;  ///< The soldiers of the player to move.
    std::uint64_t enemy = 0;
    std::uint8_t mover = 0;
    std::uint8_t jumper = no_point;  ///< The soldier in the middle of a chain.

    bool operator==(const State&) const = default;
  };

  struct Move {
    std::uint8_t from;
    std::uint8_t to;

    bool operator==(const Move&) const = default;
  };

  /// The move that ends a chain early.
  static constexpr Move stop{no_point, no_point};

  SixteenSoldiers() = default;
  explicit SixteenSoldiers(Options options) : options_(options) {}

  const Options& options() const { return options_; }

  State start() const { return {detail::soldiers::white_home, detail::soldiers::black_home}; }
  Player to_move(const State& state) const { return state.mover; }
  std::optional<Player> winner(const State& state) const { return opponent(state.mover); }

  template <class Visit>
  void for_each_move(const State& state, Visit&& visit) const {
    bool jumped = false;
    if (!visit_jumps(state, [&](Move jump) { return jumped = true, visit(jump); })) return;
    if (jumped && compulsory()) return;
    if (in_chain(state)) {
      visit(stop);
      return;
    }
    const std::uint64_t empty = empty_points(state);
    detail::soldiers::all_directions([&](auto direction) {
      return visit_each(direction.steppers(state.own, empty), direction.shift, visit);
    });
  }

  template <class Visit>
  void for_each_capture(const State& state, Visit&& visit) const {
    visit_jumps(state, visit);
  }

  State after(const State& state, Move move) const {
    using detail::bit;
    const auto other = static_cast<std::uint8_t>(opponent(state.mover));
    // `stop` moves from a point to itself, which changes nothing.
    const std::uint64_t own = state.own ^ bit(move.from) ^ bit(move.to);
    if (!is_jump(move)) return {state.enemy, own, other};
    const std::uint64_t enemy = state.enemy ^ bit((move.from + move.to) / 2);
    if (detail::soldiers::can_jump(move.to, own, enemy)) return {own, enemy, state.mover, move.to};
    return {enemy, own, other};
  }

  bool is_over(const State& state) const {
    const std::uint64_t empty = empty_points(state);
    return !in_chain(state) && detail::soldiers::all_directions([&](auto direction) {
      return direction.steppers(state.own, empty) == 0 &&
             direction.jumpers(state.own, state.enemy, empty) == 0;
    });
  }

  std::uint64_t count_moves(const State& state) const {
    int count = may_stop(state);
    for (const std::uint64_t movers : movers_by_heading(state)) count += std::popcount(movers);
    return count;
  }

  std::optional<Move> random_move(const State& state, Random& random) const {
    const Headings movers = movers_by_heading(state);
    std::array<int, detail::soldiers::heading_count + 1> before{};
#pragma GCC unroll 8
    for (int heading = 0; heading < detail::soldiers::heading_count; ++heading) {
      before[heading + 1] = before[heading] + std::popcount(movers[heading]);
    }
    if (before.back() == 0) return std::nullopt;
    const int index = static_cast<int>(random.below(before.back() + may_stop(state)));
    if (index == before.back()) return stop;
    int heading = 0;
#pragma GCC unroll 8
    for (int i = 1; i < detail::soldiers::heading_count; ++i) heading += before[i] <= index;
    const int from = detail::select_bit(movers[heading], index - before[heading]);
    const int shift = detail::soldiers::shift_from[from][heading];
    return make_move(from,
                     from + shift * (1 + static_cast<int>(state.enemy >> (from + shift) & 1)));
  }

  bool is_legal(const State& state, Move move) const {
    using detail::bit;
    if (move == stop) return may_stop(state);
    if (move.from >= no_point || move.to >= no_point) return false;
    if ((active(state) & bit(move.from)) == 0 || (empty_points(state) & bit(move.to)) == 0) {
      return false;
    }
    if (is_jump(move)) return (state.enemy & bit((move.from + move.to) / 2)) != 0;
    return (detail::soldiers::links[move.from].neighbours & bit(move.to)) != 0 &&
           !is_forcing(state);
  }

  bool is_forcing(const State& state) const {
    return in_chain(state) || (compulsory() && has_jump(state));
  }

  int taken(const State&, Move move) const { return is_jump(move); }
  bool is_quiet(const State&, Move move) const { return !is_jump(move) && move != stop; }
  DrawRules draw_rules() const { return {.repetitions = 3, .quiet_limit = 100}; }

  std::uint64_t hash(const State& state) const {
    const std::uint64_t turn = state.jumper * 2 + state.mover;
    return hash_of(state.own | turn << 48, state.enemy);
  }

  std::string format_move(Move move) const;
  Move parse_move(std::string_view text) const;
  std::string format_state(const State& state) const;
  State parse_state(std::string_view text) const;

  std::string diagram(const State& state) const;
  std::vector<Stack> pieces(const State& state) const;
  std::string why_illegal(const State& state, Move move) const;
  std::string why_over(const State& state) const;
  std::string player_name(Player player) const { return player == 0 ? "White" : "Black"; }

 private:
  using Headings = std::array<std::uint64_t, detail::soldiers::heading_count>;

  static constexpr Move make_move(int from, int to) {
    return {static_cast<std::uint8_t>(from), static_cast<std::uint8_t>(to)};
  }
  static bool is_jump(Move move) {
    return (detail::soldiers::links[move.from].landings >> move.to & 1) != 0;
  }
  static bool in_chain(const State& state) { return state.jumper != no_point; }
  static std::uint64_t empty_points(const State& state) { return ~(state.own | state.enemy); }

  /// The soldiers that may move.
  static std::uint64_t active(const State& state) {
    return in_chain(state) ? detail::bit(state.jumper) : state.own;
  }

  bool compulsory() const { return options_.capture == sixteen_soldiers::Capture::compulsory; }
  bool may_stop(const State& state) const { return in_chain(state) && !compulsory(); }

  template <class Visit>
  [[gnu::always_inline]] static bool visit_each(std::uint64_t movers, int shift, Visit&& visit) {
    while (movers != 0) {
      const int from = detail::pop_lowest(movers);
      if (!visit(make_move(from, from + shift))) return false;
    }
    return true;
  }

  template <class Visit>
  static bool visit_jumps(const State& state, Visit&& visit) {
    const std::uint64_t own = active(state);
    const std::uint64_t empty = empty_points(state);
    return detail::soldiers::all_directions([&](auto direction) {
      return visit_each(direction.jumpers(own, state.enemy, empty), 2 * direction.shift, visit);
    });
  }

  static bool has_jump(const State& state) {
    return !visit_jumps(state, [](Move) { return false; });
  }

  /// A soldier has at most one move with each heading, so these sets count the moves.
  Headings movers_by_heading(const State& state) const {
    const std::uint64_t empty = empty_points(state);
    const std::uint64_t jumping = active(state);
    const std::uint64_t stepping = is_forcing(state) ? 0 : state.own;
    Headings movers{};
    detail::soldiers::all_directions([&](auto direction) {
      movers[direction.heading] |=
          direction.steppers(stepping, empty) | direction.jumpers(jumping, state.enemy, empty);
      return true;
    });
    return movers;
  }

  Options options_;
};

}  // namespace games
