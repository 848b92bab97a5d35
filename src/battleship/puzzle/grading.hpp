#pragma once

#include <games/core/stop.hpp>
#include <games/engines/battleship/puzzle.hpp>

namespace games::detail::battleship {

struct Grade {
  Difficulty difficulty;  ///< That of the explanation's hardest step.
  double rating;          ///< The effort of the solution: positive, and to one decimal place.
};

/// Raises `Contradiction` if no layout fits.
Grade grade_of(const Clues& clues, const Stop& stop);

}  // namespace games::detail::battleship
