#pragma once

#include <memory>
#include <optional>

#include <games/core/random.hpp>
#include <games/core/stop.hpp>
#include <games/rules/battleship/clues.hpp>
#include <games/rules/battleship/fleet.hpp>

namespace games::detail::battleship {

class CountedLayouts;
class MarkovChainSampler;
class RejectionSampler;

/// Draws uniformly random fleets for one sea: by rejection sampling where that succeeds often
/// enough, or else by counting the layouts once and picking a rank. On a sea that is too crowded
/// for the one and too large for the other, a Markov chain draws them, and only nearly uniformly.
/// Copies share the set-up, and threads may share a sampler.
class FleetSampler {
 public:
  /// Raises `TooLarge` if it can neither find a layout nor prove that there is none.
  explicit FleetSampler(const Clues& sea, const Stop& stop = {});

  bool fits() const { return rejection_ || layouts_ || chain_; }

  /// Raises `Contradiction` unless the ships fit.
  Fleet draw(Random& random, const Stop& stop = {}) const;

 private:
  // At most one is set.
  std::shared_ptr<const RejectionSampler> rejection_;
  std::shared_ptr<const CountedLayouts> layouts_;
  std::shared_ptr<const MarkovChainSampler> chain_;
};

/// A layout that fits the clues; nothing if none does. It is only roughly uniform, so that it is
/// fast and never raises `TooLarge` on the clues of a game in progress.
std::optional<Fleet> guess_fleet(const Clues& clues, Random& random, const Stop& stop = {});

}  // namespace games::detail::battleship
