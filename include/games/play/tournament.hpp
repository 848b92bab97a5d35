#pragma once

#include <functional>
#include <string>
#include <type_traits>
#include <vector>

#include <games/play/game_loop.hpp>
#include <games/play/scoreboard.hpp>

namespace games {

namespace detail {

/// The function that plays one game between these players.
template <class Factory, class MatchType = typename Factory::MatchType>
PlayGame game_player(const Factory& factory, const Schedule& schedule,
                     std::vector<PlayerMaker<MatchType>> makers) {
  return [&factory, names = schedule.names(), makers = std::move(makers)](const ScheduledGame& game,
                                                                          const Stop& stop) {
    const auto [first, second] = game.players;
    return play_game(factory, game, {names[first], names[second]}, {makers[first], makers[second]},
                     stop);
  };
}

TournamentResult run_tournament(const Schedule& schedule, TournamentSettings settings,
                                const PlayGame& play);

template <class Factory, class MatchType = typename Factory::MatchType>
TournamentResult tournament_of(const Factory& factory,
                               const std::vector<BasicEntrant<MatchType>>& players,
                               const TournamentSettings& settings) {
  std::vector<std::string> names;
  names.reserve(players.size());
  for (const auto& player : players) names.push_back(player.name());
  const Schedule schedule(names, settings, factory.facts());
  check_openings(factory, settings.openings, settings.stop);
  const MatchType match = factory.start({}, 0);
  std::vector<PlayerMaker<MatchType>> makers;
  makers.reserve(players.size());
  for (const auto& player : players) makers.push_back(player.maker(match, settings.stop));
  return run_tournament(schedule, settings, game_player(factory, schedule, std::move(makers)));
}

}  // namespace detail

/// Plays a round robin or a gauntlet. Each pairing plays pairs of games, with one opening from both
/// seats. A player that throws, plays an illegal move or runs out of time forfeits that game. If it
/// is stopped, it returns the games that had ended.
template <Game G>
TournamentResult tournament(
    const G& game, const std::vector<BasicEntrant<BasicMatch<std::type_identity_t<G>>>>& players,
    const TournamentSettings& settings = {}) {
  return detail::tournament_of(detail::BasicMatchFactory<G>{game}, players, settings);
}

}  // namespace games
