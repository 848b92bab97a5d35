#pragma once

#include <games/core/stop.hpp>

#include "battleship/puzzle/deduction.hpp"

namespace games::detail::battleship {

/// Deductions that settle every cell on which all layouts agree, each chosen from the easiest grade
/// that finds anything, less those that later ones make needless. Raises `Contradiction` if no
/// layout fits.
Chain solution_path(const Deducer& deducer, const Stop& stop);

}  // namespace games::detail::battleship
