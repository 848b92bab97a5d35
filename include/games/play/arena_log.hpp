#pragma once

#include <filesystem>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include <games/core/stop.hpp>
#include <games/play/arena_settings.hpp>

namespace games::detail {

class LogFile;

/// The finished games of one arena, their log file if there is one, and the SPRT. Games may be
/// recorded in any order, and more than once, without changing the result.
class ArenaLog {
 public:
  /// Checks the settings, and locks and reads the log if there is one. `game` names the game and
  /// options.
  ArenaLog(const ArenaSettings& settings, const std::string& game);

  /// Releases the lock on the log file.
  void close() { log_.reset(); }

  bool has(int index) const { return games_.contains(index); }

  void record(const ArenaGame& game);

  int finished() const { return static_cast<int>(games_.size()); }
  bool is_complete() const { return verdict_ || counted_ == total_; }
  ArenaResult result() const;

 private:
  void resume(const std::filesystem::path& path, const std::string& setup, const Stop& stop);
  void add_to_result(ArenaGame game);

  int total_;
  std::optional<Sprt> sprt_;
  std::shared_ptr<LogFile> log_;
  std::map<int, ArenaGame> games_;
  int counted_ = 0;  ///< The games in `statistics_`: from index 0 up to the first gap.
  int resumed_ = 0;
  PairStatistics statistics_;
  std::optional<bool> verdict_;
};

/// The set-up line and the games of a log's text. A last line that was cut short is left out.
std::pair<std::string, std::vector<ArenaGame>> parse_arena_log(std::string_view bytes,
                                                               const Stop& stop = {});

}  // namespace games::detail
