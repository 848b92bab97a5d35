#pragma once

#include <cstdint>
#include <filesystem>
#include <functional>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include <games/core/stop.hpp>
#include <games/play/arena_result.hpp>

namespace games {

struct ArenaSettings {
  int games = 200;  ///< An even number.
  std::uint64_t seed = 0;
  std::optional<int> opening_moves{};  ///< Random moves that start each pair; by default a few.
  std::optional<int> threads{};        ///< By default one for each core.
  std::optional<SequentialTest> test{};
  /// A file that gets each game as it ends. A run with the same set-up goes on from it.
  std::optional<std::filesystem::path> log{};
  std::string label{};  ///< Names the players in the log, so that another pairing is refused.
  std::function<void(int finished_games)> on_progress{};
  Stop stop{};
};

namespace detail {

/// The books of one arena: which games are done, the log, and the sequential test. Games may come
/// in any order, and twice; the result depends on neither.
class Ledger {
 public:
  /// Checks the settings, and reads the log if there is one. `game` names the game and options.
  Ledger(const ArenaSettings& settings, const std::string& game);

  bool has(int index) const { return games_.contains(index); }

  void record(const ArenaGame& game);

  int finished() const { return static_cast<int>(games_.size()); }
  bool is_complete() const { return verdict_ || counted_ == total_; }
  ArenaResult result() const;

 private:
  void resume(const std::string& setup, const Stop& stop);
  void enter(ArenaGame game);

  int total_;
  std::optional<SequentialTest> test_;
  std::optional<std::filesystem::path> log_;
  std::map<int, ArenaGame> games_;
  int counted_ = 0;  ///< Games from index 0 on, with no gap, that are in the tally.
  PairTally tally_;
  std::optional<bool> verdict_;
};

/// The set-up line and the games of a log's text. A last line that was cut short is left out.
std::pair<std::string, std::vector<ArenaGame>> parse_arena_log(std::string_view bytes,
                                                               const Stop& stop = {});

}  // namespace detail

}  // namespace games
