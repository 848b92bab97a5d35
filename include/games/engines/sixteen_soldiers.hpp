#pragma once

#include <array>

#include <games/engines/sixteen_soldiers/endgames.hpp>
#include <games/engines/sixteen_soldiers/network.hpp>
#include <games/search/expert.hpp>
#include <games/search/pruning.hpp>

namespace games {

/// An NNUE-style evaluation trained by self-play, and endgame tablebases if it is given them.
class SixteenSoldiersExpert : public detail::soldiers::Endgames,
                              public detail::soldiers::NetworkEvaluator {
 public:
  using NetworkEvaluator::NetworkEvaluator;

  Pruning search_pruning() const;

  /// Root noise of nearly a soldier, since even shallow searches would otherwise mostly draw.
  void adjust_handicap(int level, Handicap& handicap) const {
    handicap.noise = std::array{950, 950, 650, 350}.at(level - 1);
  }
};

}  // namespace games
