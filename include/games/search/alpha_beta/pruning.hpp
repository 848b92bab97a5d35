#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>

#include <games/core/knowledge.hpp>

namespace games::detail {

/// The gambles of a selective search. The defaults suit any game; an evaluator that has been
/// matched against them supplies its own through `pruning()`. 0 turns a gamble off.
struct Pruning {
  /// Late quiet moves lose `reduction * log2(depth) * log2(moves tried) / 100` of their depth.
  int reduction = 15;
  /// A node this far above beta for each move of depth left is not searched.
  Score surplus_margin = 0;
  /// Near the horizon, only `late_moves * (1 + depth * depth) / 2` quiet moves are tried.
  int late_moves = 0;
  /// How many moves past the depth captures are followed.
  int capture_depth = 12;
  /// How many captures are tried just past the depth. That halves with each move, down to one.
  int capture_width = 0;
  /// The first width of the window round the last depth's score.
  Score aspiration = piece_score / 4;
  /// The side at the root plays on rather than draw, unless it is this far behind.
  Score ambition = 0;
  /// Whether scores that rest on a repetition are reused on other paths within one search. That
  /// can hide a win, but pays where the pieces shuffle a great deal.
  bool reuse_repetitions = false;

  /// How much less deeply a quiet move is searched at first, after `tried` others.
  int reduction_at(int depth, int tried) const {
    // Four times log2, near enough, and the same on every machine.
    static constexpr auto quarter_logs = [] {
      std::array<std::uint8_t, 128> logs{};
      for (unsigned n = 1; n < logs.size(); ++n) {
        const unsigned whole = std::bit_width(n) - 1;
        logs[n] = static_cast<std::uint8_t>(4 * whole + (n << 2 >> whole & 3));
      }
      return logs;
    }();
    return (reduction * quarter_logs[std::min(depth, 127)] * quarter_logs[std::min(tried, 127)] +
            800) /
           1600;
  }
};

template <class Expert>
Pruning pruning_of([[maybe_unused]] const Expert& expert) {
  if constexpr (requires { expert.pruning(); }) return expert.pruning();
  return {};
}

}  // namespace games::detail
