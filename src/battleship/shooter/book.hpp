#pragma once

// An opening book for the standard sea, where counting is slowest.

#include <cstdint>
#include <optional>
#include <string>

#include "battleship/shooter/shooter.hpp"

namespace games::detail::battleship {

/// The answers so far, in reading order: `c3=1 f6=x`.
std::string book_key(const Clues& clues);

/// The seed rotates or reflects the whole book. With 0, it is as written.
std::optional<RatedShot> book_shot(const Clues& clues, std::uint64_t seed = 0);

}  // namespace games::detail::battleship
