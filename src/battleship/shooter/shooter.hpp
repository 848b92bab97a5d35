#pragma once

// Choosing a shot from the clues alone. Both functions raise `IllegalMove` if every ship is sunk.

#include <cstdint>
#include <vector>

#include <games/core/stop.hpp>
#include <games/rules/battleship/clues.hpp>
#include <games/search/expert.hpp>

namespace games::detail::battleship {

struct RatedShot {
  int cell = 0;
  /// At the top level, minus the expected misses from here on, including this shot. At lower
  /// levels, or when there is no time to search, a rough chance of a hit.
  double score = 0;
};

struct ShotRatings {
  std::vector<RatedShot> shots;  ///< Every cell that may be shot at, best first.
  std::uint64_t layouts = 0;     ///< How many layouts the scores rest on.
};

/// Keeps to the consultation's limits, and still answers when it is stopped. May raise
/// `Contradiction` if no layout fits.
ShotRatings rate_shots(const Clues& clues, const Consultation& consultation);

/// The cell that the top level shoots at with the seed 0. Raises `Contradiction` if
/// it finds that no layout fits, and `Stopped`.
int best_shot(const Clues& clues, const Stop& stop = {});

}  // namespace games::detail::battleship
