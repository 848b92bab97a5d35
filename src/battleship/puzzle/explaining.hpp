#pragma once

#include <vector>

#include <games/engines/battleship/puzzle.hpp>

#include "battleship/puzzle/deduction.hpp"

namespace games::detail::battleship {

std::vector<Step> explain(const Clues& clues, const Stop& stop);

/// Whether rules and case splits that the rules close lead all the way to `layout`, the only one.
bool yields_to_short_splits(const Deducer& deducer, const Cells& layout, const Stop& stop);

}  // namespace games::detail::battleship
