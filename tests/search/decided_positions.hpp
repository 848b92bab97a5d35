#pragma once

#include <algorithm>
#include <string>

#include <games/core/moves.hpp>
#include <games/rules/tac_tickle.hpp>

#include "support.hpp"

namespace support {

inline constexpr games::TacTickle small_game;

/// Calls `check(state, value, distance)` for Tac-Tickle's reference positions that end within
/// `longest`.
template <class Check>
void for_each_decided(int longest, const Check& check) {
  const games::TacTickle game;
  int checked = 0;
  for (const auto& row : reference_rows("tac_tickle_values.tsv")) {
    if (row[1] == "0" || std::ranges::count(row[0], '/') != 3 || std::stoi(row[2]) > longest)
      continue;
    const auto state = game.parse_state(row[0]);
    if (is_over(game, state)) continue;
    check(state, std::stoi(row[1]), std::stoi(row[2]));
    ++checked;
  }
  CHECK(checked >= 3);
}

}  // namespace support
