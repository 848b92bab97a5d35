#pragma once

// The line that reports a match in which each side has a fixed time for a move.

#include <cstdio>
#include <string>

#include <games/play/arena_result.hpp>

namespace timed_match {

/// The engine had `share` of the opponent's `milliseconds`.
inline void print(const std::string& game, double milliseconds, double share,
                  const games::ArenaResult& result) {
  std::printf(
      "%s, %g ms against %g ms: +%d =%d -%d, %.1f%% of the points, Elo %+.0f (%+.0f to %+.0f), "
      "%zu forfeits\n",
      game.c_str(), milliseconds * share, milliseconds, result.wins, result.draws, result.losses,
      100 * result.score, result.elo, result.interval.first, result.interval.second,
      result.forfeits().size());
}

}  // namespace timed_match
