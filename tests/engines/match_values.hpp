#pragma once

#include <algorithm>

#include <games/core/history.hpp>

namespace support {

/// Whether `player` can force a win within so many moves, under the history's draw rules. It tries
/// every line but those that `hopeless(state, moves)` rules out.
template <class G, class Hopeless>
bool wins_match(const G& game, games::History<G>& history, games::Player player, int moves,
                const Hopeless& hopeless) {
  if (history.is_over(game)) return history.winner(game) == player;
  if (moves == 0 || hopeless(history.state(), moves)) return false;
  const auto wins = [&](typename G::Move move) {
    history.push(game, move);
    const bool won = wins_match(game, history, player, moves - 1, hopeless);
    history.pop();
    return won;
  };
  const auto legal = games::legal_moves(game, history.state());
  return game.to_move(history.state()) == player ? std::ranges::any_of(legal, wins)
                                                 : std::ranges::all_of(legal, wins);
}

}  // namespace support
