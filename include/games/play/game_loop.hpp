#pragma once

// Plays one game of an arena or a tournament. A `Factory` makes its match, and has these members:
//
//   facts()                    what a schedule needs to know of the game
//   start(opening, seed)       a new match, with the opening's moves played
//   transcript(match, opening) its moves so far, if the game has a notation

#include <array>
#include <exception>
#include <string>
#include <vector>

#include <games/play/arena_settings.hpp>
#include <games/play/entrant.hpp>
#include <games/play/openings.hpp>
#include <games/play/schedule.hpp>
#include <games/play/tournament_result.hpp>

namespace games::detail {

/// The factory for a game that is given by type.
template <Game G>
struct BasicMatchFactory {
  using MatchType = BasicMatch<G>;

  const G& game;

  GameFacts facts() const {
    std::string description = "a game";
    if constexpr (NotatedGame<G>) description = game.format_state(MatchType(game, 0).state());
    return {description, HiddenGame<G>, HiddenGame<G> ? 0 : default_opening_moves};
  }

  MatchType start(const Transcript& opening, std::uint64_t seed) const {
    if constexpr (NotatedGame<G>) {
      if (opening.position()) return replay(game, opening);
      MatchType match(game, seed);
      for (const std::string& move : opening.moves()) match.play(std::string_view(move));
      return match;
    } else {
      if (opening != Transcript()) throw InvalidOption("the game has no notation");
      return MatchType(game, seed);
    }
  }

  std::optional<Transcript> transcript([[maybe_unused]] const MatchType& match,
                                       [[maybe_unused]] const Transcript& opening) const {
    if constexpr (NotatedGame<G>) {
      std::optional<std::string> first;
      if (opening.position() || Dealt<G>)
        first = game.format_state(match.history().state_stack()[0]);
      std::vector<std::string> moves;
      for (const auto move : match.history().moves()) moves.push_back(game.format_move(move));
      return Transcript(first, moves);
    }
    return std::nullopt;
  }
};

/// Raises `InvalidOption` for the opening at this place in the list.
[[noreturn]] void refuse_opening(const std::vector<std::string>& openings, std::size_t place,
                                 std::string_view cause);

template <class Factory>
void check_openings(const Factory& factory, const std::vector<std::string>& openings,
                    const Stop& stop) {
  for (std::size_t place = 0; place < openings.size(); ++place) {
    stop.check();
    try {
      if (factory.start(parse_opening(openings[place]), 0).is_over()) {
        throw InvalidOption("the game is already over");
      }
    } catch (const Error& error) {
      refuse_opening(openings, place, error.what());
    }
  }
}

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
