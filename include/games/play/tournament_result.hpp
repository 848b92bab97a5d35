#pragma once

#include <array>
#include <map>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include <games/play/transcript.hpp>

namespace games {

/// One game of a tournament. Games 2k and 2k + 1 have the same players and opening, with the seats
/// swapped.
struct TournamentGame {
  int index = 0;
  std::array<std::string, 2> players{};  ///< Their names, by seat.
  std::optional<Player> winner{};        ///< A seat; nothing for a draw.
  int moves = 0;                         ///< How many the players chose, after the opening.
  bool forfeit = false;  ///< The loser ran out of time, failed or played an illegal move.
  std::string reason{};
  /// Nothing for a game with no notation, or one from a log of version 1.
  std::optional<Transcript> transcript{};

  bool operator==(const TournamentGame&) const = default;
};

/// The results of some games, for one player.
struct Tally {
  int wins = 0;
  int draws = 0;
  int losses = 0;

  int games() const { return wins + draws + losses; }
  double points() const { return wins + draws / 2.0; }
  /// The share of the points; a half if there are no games.
  double score() const { return games() > 0 ? points() / games() : 0.5; }

  bool operator==(const Tally&) const = default;
};

struct Rating {
  double elo = 0;                        ///< The mean of all the players' ratings is 0.
  std::pair<double, double> interval{};  ///< The 95% confidence interval. It is always finite.

  bool operator==(const Rating&) const = default;
};

/// How one player fared.
struct Standing {
  std::string name;
  Rating rating{};
  Tally total{};
  std::array<Tally, 2> by_seat{};
  std::map<std::string, Tally> against{};  ///< Its row of the cross-table: the players that it met.
  int forfeits = 0;

  bool operator==(const Standing&) const = default;
};

struct TournamentResult {
  std::vector<Standing> standings{};    ///< The highest rating first.
  std::vector<TournamentGame> games{};  ///< By index.
  int planned = 0;                      ///< More than there are `games`, if it was stopped.
  int resumed = 0;                      ///< How many games were already in the log.

  std::map<std::string, Rating> ratings() const;

  /// The ratings, the results by seat and the cross-table, as lines of text.
  std::string table() const;
};

}  // namespace games
