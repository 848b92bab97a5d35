#pragma once

// The chance of winning a game of Battleship, which is a race to sink a fleet.

#include "battleship/shooter/shooter.hpp"

namespace games::detail::battleship {

/// How many more times the top level is expected to lose the turn before it has sunk the fleet.
double turns_to_sink(const Clues& clues, bool shoot_again, const Consultation& consultation);

/// For the mover, given each player's `turns_to_sink`, if its shot wastes `wasted` more.
Chances chances_in_race(double own_turns, double enemy_turns, double wasted);

}  // namespace games::detail::battleship
