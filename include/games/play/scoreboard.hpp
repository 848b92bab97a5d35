#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include <games/play/arena_result.hpp>
#include <games/play/schedule.hpp>
#include <games/play/tournament_result.hpp>

namespace games::detail {

class ArenaLog;

/// The results so far of an arena or a tournament, with its log and its SPRT. Games may be recorded
/// in any order, and more than once, without changing the result. It keeps two bytes of each game:
/// the caller keeps the rest.
class Scoreboard {
 public:
  using Keep = std::function<void(TournamentGame)>;

  /// Locks and reads the log if there is one, and passes each game in it to `keep`. The settings'
  /// `label` must name the players.
  Scoreboard(Schedule schedule, const TournamentSettings& settings, const std::optional<Sprt>& test,
             const Keep& keep);

  const Schedule& schedule() const { return schedule_; }

  /// Releases the lock on the log file.
  void close() { log_.reset(); }

  bool has(int index) const { return index < std::ssize(outcomes_) && outcomes_[index]; }
  int finished() const { return finished_; }
  bool is_complete() const { return verdict_ || finished_ == schedule_.size(); }

  /// False if it had that game already.
  bool record(const TournamentGame& game);

  // These two leave out the games.

  /// Counts whole pairs, from index 0 up to the first gap or the verdict.
  ArenaResult arena_result() const;
  TournamentResult tournament_result() const;

 private:
  struct Outcome {
    std::int8_t result : 2;  ///< For the first player of the pairing: 1, 0 or -1.
    bool forfeit : 1;
  };

  void add(const TournamentGame& game);

  Schedule schedule_;
  std::optional<Sprt> sprt_;
  std::shared_ptr<ArenaLog> log_;
  std::vector<std::optional<Outcome>> outcomes_;
  int finished_ = 0;
  int resumed_ = 0;
  int counted_ = 0;  ///< The games in `statistics_`.
  PairStatistics statistics_;
  std::optional<bool> verdict_;
};

/// The label of a tournament's log: its format and its players, and then the user's own label.
std::string tournament_label(const std::vector<std::string>& names,
                             const TournamentSettings& settings);

/// 1, 0 or -1, for the player who has seat 0 in the first game of the pair.
int result_for_first(const TournamentGame& game);

using PlayGame = std::function<TournamentGame(const ScheduledGame&, const Stop&)>;

/// Plays the games that the scoreboard lacks, on the settings' threads.
void play_schedule(Scoreboard& scoreboard, const TournamentSettings& settings, const PlayGame& play,
                   const Scoreboard::Keep& keep);

}  // namespace games::detail
