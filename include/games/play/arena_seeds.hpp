#pragma once

#include <array>
#include <cstdint>

namespace games::detail {

/// All the chance in one game of an arena.
struct GameSeeds {
  std::uint64_t deal;
  std::uint64_t opening;
  std::array<std::uint64_t, 2> players;  ///< By seat.
};

/// The two games of a pair share their opening and, unless it holds secrets, their deal. Where
/// there are secrets, no seed tells anything of another.
GameSeeds seeds_of_game(std::uint64_t arena_seed, int index, bool has_secrets);

}  // namespace games::detail
