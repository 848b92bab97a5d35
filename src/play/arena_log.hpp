#pragma once

// The log of an arena or a tournament. docs/formats.md describes the format.

#include <filesystem>
#include <functional>
#include <optional>
#include <string>
#include <string_view>

#include <games/play/tournament_result.hpp>

#include "core/log_file.hpp"

namespace games::detail {

using GameListener = std::function<void(TournamentGame)>;

class ArenaLog {
 public:
  /// Locks the file, creates it if need be, and passes each game in it to `on_game`. Raises
  /// `InvalidOption` if it has another set-up.
  ArenaLog(std::filesystem::path path, std::string setup, const GameListener& on_game,
           const Stop& stop);

  /// Rewrites a file that has an older version, another encoding, or a last line that is cut short.
  void prepare_to_append(const Stop& stop);

  void append(const TournamentGame& game);

 private:
  std::string heading() const;

  std::filesystem::path path_;
  std::string setup_;
  std::optional<LogFile> file_;
  bool needs_rewriting_ = false;
};

/// Reads a log of any version. A last line that was cut short is left out.
void parse_arena_log(std::string_view bytes,
                     const std::function<void(const std::string& setup)>& on_setup,
                     const GameListener& on_game, const Stop& stop = {});

}  // namespace games::detail
