#pragma once

#include <memory>
#include <optional>

#include <games/core/random.hpp>
#include <games/core/stop.hpp>
#include <games/rules/battleship/clues.hpp>
#include <games/rules/battleship/fleet.hpp>

namespace games::detail::battleship {

/// Draws many fleets for one sea, every layout equally likely. Copies share the set-up, and
/// threads may share a drawer.
class FleetDrawer {
 public:
  /// Raises `TooLarge` if the sea is both too crowded for trial and error and too large to count.
  explicit FleetDrawer(const Clues& sea, const Stop& stop = {});

  bool fits() const { return method_ != nullptr; }

  /// Raises `Contradiction` unless the ships fit.
  Fleet draw(Random& random, const Stop& stop = {}) const;

 private:
  struct Method;
  std::shared_ptr<const Method> method_;
};

/// A layout that fits the clues, every one equally likely; nothing if none fits. Raises `TooLarge`
/// if the sea is both too crowded for trial and error and too large to count.
std::optional<Fleet> draw_fleet(const Clues& clues, Random& random, const Stop& stop = {});

/// As `draw_fleet`, but it gives up uniformity where that would be slow, so it never raises
/// `TooLarge` on the clues of a game in progress.
std::optional<Fleet> guess_fleet(const Clues& clues, Random& random, const Stop& stop = {});

}  // namespace games::detail::battleship
