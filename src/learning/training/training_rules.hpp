#pragma once

// How self-play and the trainer's matches end a game and read a score.

#include <cmath>
#include <optional>

#include <games/learning/training/training_game.hpp>
#include <games/search/scores.hpp>

namespace games::detail {

/// Weak players can shuffle for a very long time, so a game is cut short after this many moves.
inline constexpr int max_training_moves = 600;

inline bool is_estimate(double score) { return std::abs(score) * piece_score < max_evaluation; }

inline int sign_for(Player player) { return player == 0 ? 1 : -1; }

/// For player 0. A game that was cut short is a draw.
inline int result_of(const AnyTrainingGame& game) {
  const std::optional<Player> winner = game.is_over() ? game.winner() : std::nullopt;
  return winner ? sign_for(*winner) : 0;
}

}  // namespace games::detail
