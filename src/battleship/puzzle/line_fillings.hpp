#pragma once

#include <optional>
#include <vector>

#include "battleship/puzzle/ship_places.hpp"

namespace games::detail::battleship {

/// The ways to meet a tally in which each run of cells is a ship that is left, or one cell of a
/// ship that crosses the line; nothing if there are more than `most`.
std::optional<std::vector<Settled>> line_fillings(const Board& board, const ShipPlaces& places,
                                                  const Sum& tally, int most);

}  // namespace games::detail::battleship
