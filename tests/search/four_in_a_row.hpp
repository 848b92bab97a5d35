#pragma once

#include <cstdint>
#include <optional>

#include <games/core/bits.hpp>
#include <games/core/game.hpp>

namespace support {

/// Connect Four with only the members that `Game` asks for. A column is `height + 1` bits.
struct BareFourInARow {
  struct State {
    std::uint64_t own = 0;
    std::uint64_t enemy = 0;

    bool operator==(const State&) const = default;
  };
  using Move = int;

  int width;
  int height;

  State start() const { return {}; }
  games::Player to_move(const State& state) const {
    return std::popcount(state.own | state.enemy) % 2;
  }

  template <class Visit>
  void for_each_move(const State& state, Visit&& visit) const {
    if (winner(state)) return;
    for (int column = 0; column < width; ++column) {
      const std::uint64_t top = games::detail::bit(column * (height + 1) + height - 1);
      if (((state.own | state.enemy) & top) == 0 && !visit(column)) return;
    }
  }

  State after(const State& state, Move column) const {
    const std::uint64_t full = state.own | state.enemy;
    return {state.enemy, state.own | ((full + games::detail::bit(column * (height + 1))) & ~full)};
  }

  std::optional<games::Player> winner(const State& state) const {
    for (const int step : {1, height, height + 1, height + 2}) {
      const std::uint64_t pairs = state.enemy & (state.enemy >> step);
      if ((pairs & (pairs >> 2 * step)) != 0) return games::opponent(to_move(state));
    }
    return std::nullopt;
  }
};

struct FourInARow : BareFourInARow {
  std::uint64_t hash(const State& state) const { return games::hash_of(state.own, state.enemy); }
};

}  // namespace support
