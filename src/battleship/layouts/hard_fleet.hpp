#pragma once

#include <games/core/random.hpp>
#include <games/rules/battleship/clues.hpp>
#include <games/rules/battleship/fleet.hpp>

namespace games::detail::battleship {

/// Makes a fleet cost more misses to sink, by hill climbing: it moves one ship at a time.
Fleet hardened(Fleet fleet, const Clues& sea, Random& random);

}  // namespace games::detail::battleship
