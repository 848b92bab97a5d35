#pragma once

// A `Factory` makes the matches of an arena or a tournament. It has these members:
//
//   facts()                    what a schedule needs to know of the game
//   start(opening, seed)       a new match, with the opening's moves played
//   transcript(match, opening) its moves so far, if the game has a notation

#include <string>
#include <vector>

#include <games/play/arena_settings.hpp>
#include <games/play/openings.hpp>
#include <games/play/schedule.hpp>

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

}  // namespace games::detail
