#pragma once

#include <optional>

#include <games/core/random.hpp>
#include <games/core/stop.hpp>

#include "battleship/layouts/partial_layout.hpp"

namespace games::detail::battleship {

/// Draws nearly uniform layouts of a sea with no required cell or unmet sum, by Markov chain Monte
/// Carlo. Local search finds a start, and Gibbs sampling then moves each ship in turn to a
/// uniformly random free placement. The tighter the ships are packed, the less they move, and the
/// more of the start's bias remains.
class MarkovChainSampler {
 public:
  /// Nothing if local search finds no layout.
  static std::optional<MarkovChainSampler> of(const PartialLayout& partial, const Stop& stop);

  Cells draw(Random& random, const Stop& stop) const;

 private:
  MarkovChainSampler(PartialLayout partial, const Cells& known);

  PartialLayout partial_;
  Cells known_;  // The start of a draw whose own local search fails.
};

}  // namespace games::detail::battleship
