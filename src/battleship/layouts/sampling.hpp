#pragma once

#include <memory>
#include <optional>

#include <games/core/random.hpp>
#include <games/core/stop.hpp>
#include <games/rules/battleship/clues.hpp>
#include <games/rules/battleship/fleet.hpp>

namespace games::detail::battleship {

class CountedLayouts;
class RejectionSampler;

/// Draws uniformly random fleets for one sea: by rejection sampling where that succeeds often
/// enough, or else by counting the layouts once and picking a rank. Copies share the set-up, and
/// threads may share a sampler.
class FleetSampler {
 public:
  /// Raises `TooLarge` if the sea is both too crowded for rejection sampling and too large to
  /// count.
  explicit FleetSampler(const Clues& sea, const Stop& stop = {});

  bool fits() const { return rejection_ || layouts_; }

  /// Raises `Contradiction` unless the ships fit.
  Fleet draw(Random& random, const Stop& stop = {}) const;

 private:
  // At most one is set.
  std::shared_ptr<const RejectionSampler> rejection_;
  std::shared_ptr<const CountedLayouts> layouts_;
};

/// A layout that fits the clues; nothing if none does. It is only roughly uniform, so that it is
/// fast and never raises `TooLarge` on the clues of a game in progress.
std::optional<Fleet> guess_fleet(const Clues& clues, Random& random, const Stop& stop = {});

}  // namespace games::detail::battleship
