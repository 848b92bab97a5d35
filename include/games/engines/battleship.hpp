#pragma once

#include <optional>

#include <games/rules/battleship.hpp>
#include <games/search/expert.hpp>

namespace games {

/// Shoots by what the answers so far allow. It never declines to advise.
struct BattleshipExpert {
  std::optional<BasicAnalysis<Battleship::Move>> advise(const Battleship& game,
                                                        const Battleship::View& view,
                                                        const Consultation& consultation) const;
};

}  // namespace games
