#pragma once

#include <optional>
#include <string>
#include <vector>

#include <games/rules/battleship/clues.hpp>

namespace games::battleship {

struct Options {
  std::optional<int> width{};   ///< 10, or the mask's.
  std::optional<int> height{};  ///< 10, or the mask's.
  std::vector<int> ships = standard_ships();
  std::optional<std::string> mask{};  ///< Rows joined by `/`: `.` is sea and `~` is land.
  bool numbers = true;
  bool shoot_again = true;
};

}  // namespace games::battleship

namespace games::detail::battleship {

/// What is known before the first shot. Raises `InvalidOption` for a size, mask or ship that is
/// out of range; whether the ships fit together is found when a fleet is drawn.
Clues empty_sea(const games::battleship::Options& options);

}  // namespace games::detail::battleship
