#pragma once

#include <cstdint>
#include <filesystem>
#include <functional>
#include <optional>
#include <string>

#include <games/core/stop.hpp>
#include <games/play/arena_result.hpp>

namespace games {

namespace detail {
inline constexpr int default_opening_moves = 4;
}

struct ArenaSettings {
  int games = 200;  ///< An even number.
  std::uint64_t seed = 0;
  std::optional<int> opening_moves{};  ///< Random moves that start each pair; by default a few.
  std::optional<int> threads{};        ///< By default one for each core.
  std::optional<Sprt> test{};
  /// Each finished game is appended to this file. A run with the same settings resumes from it.
  std::optional<std::filesystem::path> log{};
  std::string label{};  ///< Names the players, so that another pairing cannot resume the log.
  std::function<void(int finished_games)> on_progress{};
  Stop stop{};
};

}  // namespace games
