#pragma once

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
  /// The first width of the window round the last depth's score.
  Score aspiration = piece_score / 4;
  /// The side at the root plays on rather than draw, unless it is this far behind.
  Score ambition = 0;
  /// Whether scores that rest on a repetition are reused on other paths within one search. That
  /// can hide a win, but pays where the pieces shuffle a great deal.
  bool reuse_repetitions = false;
};

}  // namespace games::detail
