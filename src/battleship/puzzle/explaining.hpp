#pragma once

#include <vector>

#include <games/core/stop.hpp>
#include <games/engines/battleship/puzzle.hpp>

#include "battleship/puzzle/deduction.hpp"

namespace games::detail::battleship {

/// Raises `Contradiction` if no layout fits.
std::vector<Step> explain(const Clues& clues, const Stop& stop);

/// Whether easy and medium rules, with splits on one cell that are not nested, reach `layout`, the
/// only solution.
bool is_solved_by_case_splits(const Deducer& deducer, const Cells& layout, const Stop& stop);

}  // namespace games::detail::battleship
