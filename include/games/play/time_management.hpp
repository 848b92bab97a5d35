#pragma once

// How an engine divides the time on its clock among its moves.

#include <algorithm>
#include <optional>

#include <games/core/moves.hpp>
#include <games/play/clock.hpp>

namespace games::detail {

/// Seconds for one move.
struct TimeBudget {
  double target;   ///< The soft limit: what a move of average difficulty should take.
  double maximum;  ///< The hard limit.
};

/// The part of a time for one move that can be spent without the risk of answering late.
double usable_per_move(double seconds);

/// The inverse of `usable_per_move`.
double per_move_for(double usable);

/// `moves` is what `moves_to_go` gives.
TimeBudget budget_for(const TimeLeft& time, int moves);

/// Time is planned for at most this many moves.
inline constexpr int max_moves_to_go = 28;

/// Estimates how many more moves the mover will make, as the most in a few random playouts. So an
/// engine spends faster in a short game, and near the end of any.
template <Game G, class Position>
int moves_to_go([[maybe_unused]] const G& game, [[maybe_unused]] const Position& position) {
  if constexpr (HiddenGame<G>) {
    return max_moves_to_go;
  } else {
    constexpr int playouts = 8;
    const Player mover = game.to_move(position);
    Random random(0);
    int most = 0;
    for (int playout = 0; playout < playouts && most < max_moves_to_go; ++playout) {
      Position state = position;
      int own = 0;
      for (int ply = 0; ply < 8 * max_moves_to_go && own < max_moves_to_go; ++ply) {
        const auto move = random_move(game, state, random);
        if (!move) break;
        own += game.to_move(state) == mover;
        state = game.after(state, *move);
      }
      most = std::max(most, own);
    }
    return most;
  }
}

}  // namespace games::detail
