#pragma once

#include <string>
#include <vector>

#include <games/core/game.hpp>

namespace games {

/// The pieces on one cell.
struct Stack {
  std::string cell;
  std::vector<Player> owners;  ///< Bottom first.

  bool operator==(const Stack&) const = default;
};

}  // namespace games
