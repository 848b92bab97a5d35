#include <iostream>

#include <games/games.hpp>

int main() {
  const auto first_move = [](const games::Match& view) { return view.legal_moves().front(); };
  const games::TournamentResult result = games::tournament(
      "focus",
      {{"level 3", games::Engine({.level = 3})},
       {"level 2", games::Engine({.level = 2})},
       {"first", first_move}},
      {.games = 4, .clock = games::TimeControl{.seconds = 10, .increment = 0.1}, .max_moves = 500});
  std::cout << result.table() << '\n';
  const games::Match match = games::replay("focus", *result.games[0].transcript);
  std::cout << match.diagram() << '\n';
  return result.standings.front().name == "level 3" && match.is_over() ? 0 : 1;
}
