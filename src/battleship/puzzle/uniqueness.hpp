#pragma once

#include <optional>

#include <games/core/stop.hpp>
#include <games/rules/battleship/clues.hpp>
#include <games/rules/battleship/fleet.hpp>

namespace games::detail::battleship {

/// The clues for `Puzzle::made_unique`. The fleet, if there is one, must fit.
Clues with_one_layout(const Clues& clues, const std::optional<Fleet>& fleet, const Stop& stop);

}  // namespace games::detail::battleship
