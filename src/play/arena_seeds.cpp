#include <games/core/random.hpp>
#include <games/play/arena_seeds.hpp>

#include "core/siphash.hpp"

namespace games::detail {

GameSeeds seeds_of_game(std::uint64_t arena_seed, int index, bool has_secrets) {
  const int pair = index / 2;
  if (!has_secrets) {
    const std::uint64_t shared = hash_of(arena_seed, pair);
    return {shared, shared, {hash_of(arena_seed, index, 0), hash_of(arena_seed, index, 1)}};
  }
  // SipHash, because `hash_of` can be inverted, and a player knows its own seed and the opening.
  enum Purpose : std::uint64_t { deal, opening, first_player, second_player };
  const auto seed = [&](Purpose purpose, int number) {
    return siphash(arena_seed, purpose, number);
  };
  return {seed(deal, index),
          seed(opening, pair),
          {seed(first_player, index), seed(second_player, index)}};
}

}  // namespace games::detail
