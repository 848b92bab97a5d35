#pragma once

// Completes a partial layout one choice at a time. This suits tight clues, and seas that are too
// large for the sweep.

#include <cstdint>
#include <functional>
#include <optional>

#include <games/core/random.hpp>
#include <games/core/stop.hpp>

#include "battleship/layouts/partial_layout.hpp"

namespace games::detail::battleship {

/// Depth-first search: passes each layout to `visit`, until that returns false. Returns whether it
/// listed them all within `steps`. With `random`, the choices are tried in random order.
bool list_layouts(const PartialLayout& partial, std::uint64_t steps, Random* random,
                  const Stop& stop, const std::function<bool(const Cells&)>& visit);

struct WeightedLayout {
  Cells cells;
  double weight = 1;  ///< The importance weight: 1 / the chance of drawing it.
};

/// Sequential importance sampling: makes each choice at random and never backtracks, so it returns
/// nothing at a dead end. Counting those as 0, the mean weight is the number of layouts.
std::optional<WeightedLayout> importance_sample(PartialLayout partial, Random& random);

}  // namespace games::detail::battleship
