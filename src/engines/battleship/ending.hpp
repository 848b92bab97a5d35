#pragma once

#include <cstdint>
#include <vector>

#include <games/core/stop.hpp>
#include <games/engines/battleship/shooter.hpp>

#include "engines/battleship/answers.hpp"

namespace games::detail::battleship {

/// Plays the game out against every layout, which the table must hold, and scores the most
/// promising shots by the misses that they lead to. It tries more shots at each turn until it has
/// tried all, and the scores are exact, or until it has made so many `lookups` or is stopped. It
/// gives nothing if that is too few to begin with.
std::vector<RatedShot> play_out(AnswerTable& table, std::uint64_t lookups, const Stop& stop);

}  // namespace games::detail::battleship
