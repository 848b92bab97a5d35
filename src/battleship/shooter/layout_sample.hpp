#pragma once

#include <cstddef>
#include <vector>

#include "battleship/layouts/counted_layouts.hpp"

namespace games::detail::battleship {

/// Equally weighted layouts that stand for all those that fit the clues.
struct LayoutSample {
  std::vector<Cells> layouts;
  double bits = 0;        ///< The entropy: log2 of the number of layouts that fit.
  bool complete = false;  ///< Whether these are all that fit.
};

/// A stratified uniform sample of at most `most` layouts.
LayoutSample uniform_sample(const CountedLayouts& layouts, std::size_t most, Random& random,
                            const Stop& stop);

/// For a sea that cannot be counted: sampling-importance-resampling from this many tries. It is
/// empty if every try fails.
LayoutSample approximate_sample(const PartialLayout& partial, std::size_t tries, Random& random,
                                const Stop& stop);

}  // namespace games::detail::battleship
