#pragma once

// Completing a partial layout one choice at a time: the way for clues that are too tight, or seas
// that are too large, to sweep.

#include <cstdint>
#include <functional>
#include <optional>

#include <games/core/random.hpp>
#include <games/core/stop.hpp>

#include "battleship/layouts/partial.hpp"

namespace games::detail::battleship {

/// Hands each layout to `visit`, until that returns false. Returns whether it came to the last
/// within `steps`. With `random`, the layouts come in an order of its choosing.
bool list_layouts(const Partial& partial, std::uint64_t steps, Random* random, const Stop& stop,
                  const std::function<bool(const Cells&)>& visit);

struct WeightedLayout {
  Cells cells;
  double weight = 1;  ///< One over the chance of drawing it.
};

/// Makes each choice at random and never turns back, so it may well find nothing.
std::optional<WeightedLayout> dive_for_layout(Partial partial, Random& random);

}  // namespace games::detail::battleship
