#pragma once

#include <games/engines/battleship/puzzle.hpp>
#include <games/runtime/match.hpp>

namespace games::battleship {

/// What a view's player, or a match's mover, knows of the enemy's sea. Raises `InvalidOption` for
/// any other game.
Puzzle puzzle(const Match& match);

}  // namespace games::battleship
