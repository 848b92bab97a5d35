#pragma once

// A match shows and explains a game through these members, where the game has them:
//
//   diagram(state)            the board as lines of text; in a game with secrets, of a view
//   pieces(state)             what stands where, as a vector of `Stack`
//   why_illegal(state, move)  the cause, for an error message
//   why_over(state)           how the game ended
//   answer(state, move)       what the opponent says to a move
//   player_name(player)

#include <string>
#include <vector>

#include <games/core/game.hpp>

namespace games {

/// The pieces on one cell.
struct Stack {
  std::string cell;
  std::vector<Player> owners;  ///< Bottom first.

  bool operator==(const Stack&) const = default;
};

}  // namespace games
