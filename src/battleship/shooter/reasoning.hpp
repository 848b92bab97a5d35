#pragma once

// How the top level chooses a shot: by weighing whole layouts.

#include <cstddef>
#include <cstdint>
#include <optional>

#include <games/core/random.hpp>

#include "battleship/layouts/partial.hpp"
#include "battleship/shooter/shooter.hpp"

namespace games::detail::battleship {

/// The most work that a shot may take. It is fixed beforehand, so the shot does not depend on the
/// clock.
struct Effort {
  std::size_t sweep_bytes = 200 << 20;
  std::uint64_t listing_steps = 150'000;
  std::size_t layouts = 15'000;  ///< To draw, if the sweep can count them.
  std::size_t dives = 4000;      ///< To make, if it cannot.
  std::uint64_t look_ahead = 60'000'000;

  /// Takes at most about this share of the time.
  Effort scaled(double share) const;
};

/// Nothing if it finds no layout to weigh. Raises `Contradiction` if it proves that there is none.
std::optional<ShotRatings> reason(const Clues& clues, const Partial& partial, const Effort& effort,
                                  Random& random, const Stop& stop);

[[noreturn]] void refuse_contradictory_clues();

}  // namespace games::detail::battleship
