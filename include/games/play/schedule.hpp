#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include <games/play/tournament_settings.hpp>

namespace games::detail {

/// The random seeds of one game.
struct GameSeeds {
  std::uint64_t deal;
  std::uint64_t opening;
  std::array<std::uint64_t, 2> players;  ///< By seat.
};

/// Games of one round share their opening and, unless it is hidden, their deal. In a game of
/// imperfect information, no seed can be derived from another.
GameSeeds seeds_of_game(std::uint64_t arena_seed, int index, int round, bool has_secrets);

/// All that decides one game, apart from the rules and the players themselves.
struct ScheduledGame {
  int index;
  std::array<int, 2> players;  ///< By seat: their places in the list of players.
  GameSeeds seeds;
  std::string opening;  ///< Empty for the usual start.
  int opening_moves;
  std::optional<int> max_moves;
  std::optional<TimeControl> clock;
};

/// What a schedule needs to know of the game.
struct GameFacts {
  std::string description;  ///< Its name and options, for the log.
  bool has_secrets;
  int opening_moves;  ///< The default.
};

/// Who meets whom in each game. In a round, every pairing plays one opening from both seats, and
/// games are numbered round by round. So a run that is cut short is balanced, and one with more
/// games starts with the same ones.
class Schedule {
 public:
  /// Raises `InvalidOption` for settings or names that it cannot use.
  Schedule(std::vector<std::string> names, const TournamentSettings& settings, GameFacts game);

  const std::vector<std::string>& names() const { return names_; }
  const std::vector<std::array<int, 2>>& pairings() const { return pairings_; }
  int size() const { return size_; }

  int pairing_of(int index) const { return index / 2 % static_cast<int>(pairings_.size()); }
  std::array<int, 2> players_of(int index) const;
  ScheduledGame game(int index) const;

  /// The set-up line of a log. It leaves out the number of games, so that a run can be extended.
  std::string describe(const std::string& label) const;

 private:
  std::vector<std::string> names_;
  std::vector<std::array<int, 2>> pairings_;
  int size_ = 0;
  GameFacts game_;
  std::uint64_t seed_;
  std::vector<std::string> openings_;
  int opening_moves_;
  std::optional<int> max_moves_;
  std::optional<TimeControl> clock_;
};

}  // namespace games::detail
