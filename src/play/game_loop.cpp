#include <games/play/game_loop.hpp>

#include "core/unicode.hpp"

namespace games::detail {

void end_by_rules(TournamentGame& game, std::optional<Player> winner, std::string_view reason) {
  game.winner = winner;
  game.reason = on_one_line(reason);
}

void end_by_forfeit(TournamentGame& game, Player loser, std::string_view cause) {
  game.winner = opponent(loser);
  game.forfeit = true;
  game.reason = on_one_line(concat(game.players[loser], " forfeits: ", cause));
}

}  // namespace games::detail
