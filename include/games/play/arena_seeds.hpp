#pragma once

#include <array>
#include <cstdint>

namespace games::detail {

/// The random seeds of one game of an arena.
struct GameSeeds {
  std::uint64_t deal;
  std::uint64_t opening;
  std::array<std::uint64_t, 2> players;  ///< By seat.
};

/// The two games of a pair share their opening and, unless it is hidden, their deal. In a game of
/// imperfect information, no seed can be derived from another.
GameSeeds seeds_of_game(std::uint64_t arena_seed, int index, bool has_secrets);

}  // namespace games::detail
