#pragma once

// One game of an arena or a tournament.

#include <array>
#include <exception>
#include <string>

#include <games/play/entrant.hpp>
#include <games/play/match_factory.hpp>
#include <games/play/tournament_result.hpp>

namespace games::detail {

/// Plays up to `moves` random moves, and takes back any that ends the game.
template <class MatchType>
void play_opening(MatchType& match, int moves, Random& random) {
  for (int tries = 4 * moves; moves > 0 && tries > 0 && !match.is_over(); --tries) {
    match.play(*match.random_move(random));
    if (match.is_over()) {
      match.undo();
    } else {
      --moves;
    }
  }
}

/// These two fill in how a game ended.
void end_by_rules(TournamentGame& game, std::optional<Player> winner, std::string_view reason);
void end_by_forfeit(TournamentGame& game, Player loser, std::string_view cause);

/// `names` and `makers` are by seat. All random choices come from the scheduled game's seeds.
template <class Factory, class MatchType = typename Factory::MatchType>
TournamentGame play_game(const Factory& factory, const ScheduledGame& scheduled,
                         const std::array<std::string, 2>& names,
                         const std::array<PlayerMaker<MatchType>, 2>& makers, const Stop& stop) {
  const Transcript opening = parse_opening(scheduled.opening);
  MatchType match = factory.start(opening, scheduled.seeds.deal);
  Random random(scheduled.seeds.opening);
  play_opening(match, scheduled.opening_moves, random);

  TournamentGame game{.index = scheduled.index, .players = names};
  GameClock clock(scheduled.clock);
  std::array<std::unique_ptr<AnyPlayer<MatchType>>, 2> players;
  Player seat = 0;
  bool has_begun = false;
  try {
    for (; seat < 2; ++seat) {
      players[seat] = makers[seat](scheduled.seeds.players[seat]);
      players[seat]->begin_game(match, seat, clock, stop);
    }
    has_begun = true;
    for (; !match.is_over() && game.moves != scheduled.max_moves; ++game.moves) {
      seat = match.to_move();
      players[seat]->move(match, clock, stop);
      stop.check();  // A move from a stopped search must not count.
    }
    end_by_rules(game, match.winner(), match.reason().value_or("the limit on moves was reached"));
  } catch (const std::exception& error) {
    stop.check();
    // If the system is out of memory or processes before play, no player is at fault.
    if (!has_begun && dynamic_cast<const TooLarge*>(&error) != nullptr) throw;
    end_by_forfeit(game, seat, clock.overrun().value_or(error.what()));
  }
  game.transcript = factory.transcript(match, opening);
  return game;
}

}  // namespace games::detail
