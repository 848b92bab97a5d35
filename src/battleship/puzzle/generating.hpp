#pragma once

#include <cstdint>
#include <optional>

#include <games/core/stop.hpp>
#include <games/engines/battleship/puzzle.hpp>
#include <games/rules/battleship/clues.hpp>

namespace games::detail::battleship {

struct WantedPuzzle {
  ClueKind kind;
  Difficulty difficulty;
  std::optional<double> rating{};
};

/// The clues for `generate`, on an empty sea where the ships fit.
Clues generate_clues(const Clues& sea, const WantedPuzzle& wanted, std::uint64_t seed,
                     const Stop& stop);

/// The sea with every clue of one kind that the layout gives.
Clues with_all_clues(Clues clues, const Cells& layout, ClueKind kind);

}  // namespace games::detail::battleship
