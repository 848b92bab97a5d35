#include <algorithm>

#include <games/play/tournament.hpp>

namespace games::detail {

TournamentResult run_tournament(const Schedule& schedule, TournamentSettings settings,
                                const PlayGame& play) {
  std::vector<TournamentGame> games;
  games.reserve(schedule.size());
  const auto keep = [&](TournamentGame game) { games.push_back(std::move(game)); };
  settings.label = tournament_label(schedule.names(), settings);
  Scoreboard scoreboard(schedule, settings, std::nullopt, keep);
  try {
    play_schedule(scoreboard, settings, play, keep);
  } catch (const Stopped&) {
    if (!settings.stop.requested()) throw;
  }
  TournamentResult result = scoreboard.tournament_result();
  std::ranges::sort(games, {}, &TournamentGame::index);
  result.games = std::move(games);
  return result;
}

}  // namespace games::detail
