#pragma once

#include <array>

#include <games/engines/sixteen_soldiers/endgames.hpp>
#include <games/engines/sixteen_soldiers/network.hpp>
#include <games/search/expert.hpp>
#include <games/search/pruning.hpp>

namespace games {

/// A small network trained by self-play, and the endgame tables if it is given them.
class SixteenSoldiersExpert : public detail::soldiers::Endgames,
                              public detail::soldiers::NetworkEvaluator {
 public:
  using NetworkEvaluator::NetworkEvaluator;

  Pruning search_pruning() const;

  /// Two careful players draw, so the lower levels must be careless of where their soldiers stand.
  void adjust_handicap(int level, Handicap& handicap) const {
    handicap.noise = std::array{950, 950, 650, 350}.at(level - 1);
  }
};

}  // namespace games
