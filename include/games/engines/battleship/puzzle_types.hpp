#pragma once

// The plain types of puzzle.hpp, for code that need not compile `BigInt`.

#include <string>
#include <vector>

namespace games::battleship {

/// Easy rules look at one clue, medium ones ask where a ship fits, and hard ones split into cases.
enum class Difficulty { easy, medium, hard };

enum class ClueKind { numbers, tallies };

/// One deduction of an explanation.
struct Step {
  std::vector<std::string> cells;  ///< The cells that it settles, in reading order.
  std::vector<std::string> ships;  ///< Those of them that hold a ship; the others are water.
  Difficulty difficulty = Difficulty::easy;
  std::string text;

  bool operator==(const Step&) const = default;
};

}  // namespace games::battleship
