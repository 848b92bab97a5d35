#pragma once

#include <games/core/random.hpp>
#include <games/core/stop.hpp>
#include <games/engines/battleship/puzzle.hpp>
#include <games/rules/battleship/clues.hpp>

namespace games::detail::battleship {

/// The clues for `generate`, on an empty sea where the ships fit.
Clues generate_clues(const Clues& sea, ClueKind kind, Difficulty difficulty, Random& random,
                     const Stop& stop);

}  // namespace games::detail::battleship
