#pragma once

#include <cstddef>
#include <memory>
#include <vector>

#include "battleship/layouts/layouts.hpp"

namespace games::detail::battleship {

/// Where the enemy's fleet may be: layouts that are all as likely as each other.
struct Belief {
  std::vector<Cells> layouts;
  double bits = 0;        ///< The base-2 logarithm of the number that fit the clues.
  bool complete = false;  ///< Whether these are all that fit.
};

/// At most `most` layouts, exactly uniform.
Belief counted_belief(const Layouts& layouts, std::size_t most, Random& random, const Stop& stop);

/// For a sea that cannot be counted: the outcome of so many dives, drawn again by weight. It is
/// empty if every dive fails.
Belief guessed_belief(const Partial& partial, std::size_t dives, Random& random, const Stop& stop);

}  // namespace games::detail::battleship
