#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>
#include <vector>

#include <games/rules/sixteen_soldiers.hpp>

namespace support {

/// The values of Sixteen Soldiers endings by naive fixed-point iteration: re-examine the moves of
/// every unresolved position until nothing changes.
class PlainSweeps {
 public:
  using State = games::SixteenSoldiers::State;

  PlainSweeps(const games::SixteenSoldiers& game, int pieces) : game_(game), pieces_(pieces) {
    list_armies();
    for (int total = 2; total <= pieces; ++total) {
      for (int own = 1; own < total; ++own) {
        values_[own][total - own].resize(armies_[own].size() * armies_[total - own].size());
      }
      for (int own = 1; 2 * own <= total; ++own) {
        for (bool changed = true; changed;) {
          changed = sweep(own, total - own);
          changed = sweep(total - own, own) || changed;
        }
      }
    }
  }

  /// Calls `visit(state, value)` for every position.
  template <class Visit>
  void for_each(Visit&& visit) const {
    for (int own = 1; own < pieces_; ++own) {
      for (int enemy = 1; own + enemy <= pieces_; ++enemy) {
        for_each_position(own, enemy, [&](const State& state, std::size_t index) {
          visit(state, int{values_[own][enemy][index]});
        });
      }
    }
  }

 private:
  static constexpr int most = 7;

  /// Each list is in numerical order, and `below_` gives a set's combinatorial rank in it.
  void list_armies() {
    armies_[0] = {0};
    for (std::uint64_t left = games::detail::soldiers::points; left != 0;) {
      const int point = games::detail::pop_lowest(left);
      for (int size = pieces_ - 1; size > 0; --size) {
        below_[size - 1][point] = armies_[size].size();
        for (const std::uint64_t army : armies_[size - 1]) {
          armies_[size].push_back(army | games::detail::bit(point));
        }
      }
    }
  }

  std::size_t rank(std::uint64_t army) const {
    std::size_t sum = 0;
    for (int i = 0; army != 0; ++i) sum += below_[i][games::detail::pop_lowest(army)];
    return sum;
  }

  template <class Visit>
  void for_each_position(int own, int enemy, Visit&& visit) const {
    std::size_t index = 0;
    for (const std::uint64_t movers : armies_[own]) {
      for (const std::uint64_t waiters : armies_[enemy]) {
        if ((movers & waiters) == 0) visit(State{movers, waiters}, index);
        ++index;
      }
    }
  }

  int known_value(const State& state) const {
    if (state.own == 0) return -1;
    if (state.jumper != games::SixteenSoldiers::no_point) return best_value(state);
    const int enemy = std::popcount(state.enemy);
    const std::size_t index = rank(state.own) * armies_[enemy].size() + rank(state.enemy);
    return values_[std::popcount(state.own)][enemy][index];
  }

  int best_value(const State& state) const {
    int best = -1;
    game_.for_each_move(state, [&](auto move) {
      const State next = game_.after(state, move);
      best = std::max(best, next.mover == state.mover ? known_value(next) : -known_value(next));
      return best < 1;
    });
    return best;
  }

  bool sweep(int own, int enemy) {
    bool changed = false;
    for_each_position(own, enemy, [&](const State& state, std::size_t index) {
      std::int8_t& value = values_[own][enemy][index];
      if (value != 0) return;
      value = static_cast<std::int8_t>(best_value(state));
      changed = changed || value != 0;
    });
    return changed;
  }

  games::SixteenSoldiers game_;
  int pieces_;
  std::array<std::vector<std::uint64_t>, most> armies_;
  std::array<std::array<std::size_t, 64>, most> below_{};
  std::array<std::array<std::vector<std::int8_t>, most>, most> values_;
};

}  // namespace support
