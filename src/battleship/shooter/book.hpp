#pragma once

// An opening book for the standard sea, where counting is slowest.

#include <optional>
#include <string>

#include "battleship/shooter/shooter.hpp"

namespace games::detail::battleship {

/// The answers so far, in reading order: `c3=1 f6=x`.
std::string book_key(const Clues& clues);

std::optional<RatedShot> book_shot(const Clues& clues);

}  // namespace games::detail::battleship
