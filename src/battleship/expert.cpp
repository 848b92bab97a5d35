#include <array>

#include <games/engines/battleship.hpp>

#include "battleship/shooter/race.hpp"

namespace games {

std::optional<BasicAnalysis<Battleship::Move>> BattleshipExpert::advise(
    const Battleship& game, const Battleship::View& view, const Consultation& consultation) const {
  // Answers are public, so either player's view holds all that the mover knows of the enemy's sea.
  Battleship::View movers = view;
  movers.player = view.mover;
  // These come first, since rating the shots may use up the time.
  std::array<double, 2> turns_left{};
  for (Player player = 0; player < 2 && consultation.lines > 0; ++player) {
    Battleship::View shooters = view;
    shooters.player = player;
    turns_left[player] = detail::battleship::turns_to_sink(
        game.clues(shooters), game.options().shoot_again, consultation);
  }
  const auto [shots, layouts] = detail::battleship::rate_shots(game.clues(movers), consultation);
  const auto move_to = [](int cell) { return Battleship::Move{static_cast<std::uint8_t>(cell)}; };

  BasicAnalysis<Battleship::Move> analysis{.best_move = move_to(shots.front().cell),
                                           .score = shots.front().score,
                                           .depth = 1,
                                           .nodes = layouts};
  analysis.line = {analysis.best_move};
  if (consultation.all_moves) {
    for (const auto& [cell, score] : shots) analysis.scores.emplace_back(move_to(cell), score);
  }
  for (const auto& [cell, score] : shots) {
    if (std::ssize(analysis.lines) == consultation.lines) break;
    analysis.lines.push_back(
        {{move_to(cell)},
         score,
         detail::battleship::chances_in_race(
             turns_left[view.mover], turns_left[opponent(view.mover)], analysis.score - score)});
  }
  return analysis;
}

}  // namespace games
