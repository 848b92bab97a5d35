#pragma once

// Positions from an engine's games against itself, each with what it turned out to be worth.

#include <cmath>
#include <optional>
#include <vector>

#include <games/play/match.hpp>
#include <games/search/analysis.hpp>

namespace tuning {

template <games::Game G>
struct Sample {
  typename G::State state;
  double target;  ///< For the mover, less the material that it has already.
};

/// The target is the material that will change hands, discounted by how long that takes. Unlike
/// the chance of winning it does not level off in a won position, so it teaches the leader to hunt.
inline constexpr double discount = 0.99;

/// How far the target trusts the rest of the game over the next search.
inline constexpr double lambda = 0.85;

/// What ending the game is worth beyond the material.
inline constexpr double prize = 3 * games::piece_score;

/// The share of a lead that a draw is worth. With none, a player learns to give pieces away.
inline constexpr double kept_in_a_draw = 0.5;

/// Plays the match out. `think(match)` gives an analysis, whose score is NaN if it is not to be
/// learnt from; `material(state)` is for the mover.
template <games::Game G, class Think, class Material>
std::vector<Sample<G>> play_out(games::BasicMatch<G> match, const Think& think,
                                const Material& material) {
  const G& game = match.game();
  const std::size_t first = match.history().moves().size();
  std::vector<double> scores;
  while (!match.is_over()) {
    const auto found = think(match);
    scores.push_back(found.score * games::piece_score);
    match.play(found.best_move);
  }

  // Backwards, with every value for player 0.
  const auto& states = match.history().states();
  const auto sign = [&](std::size_t i) { return game.to_move(states[i]) == 0 ? 1 : -1; };
  const auto held = [&](std::size_t i) { return sign(i) * material(states[i]); };
  const auto winner = match.winner();
  double value = winner ? held(states.size() - 1) + prize * (1 - 2 * *winner)
                        : kept_in_a_draw * held(states.size() - 1);
  std::vector<Sample<G>> samples;
  for (std::size_t i = states.size() - 1; i-- > first;) {
    value = held(i) + discount * (value - held(i));
    if (std::abs(scores[i - first]) < games::max_evaluation) {
      value = lambda * value + (1 - lambda) * sign(i) * scores[i - first];
    }
    // The search evaluates only where it would not capture.
    if (game.is_quiet(states[i], match.history().moves()[i])) {
      samples.push_back({states[i], sign(i) * (value - held(i))});
    }
  }
  return samples;
}

}  // namespace tuning
