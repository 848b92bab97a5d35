#include <games/engines/battleship.hpp>

#include "battleship/shooter/shooter.hpp"

namespace games {

std::optional<BasicAnalysis<Battleship::Move>> BattleshipExpert::advise(
    const Battleship& game, const Battleship::View& view, const Consultation& consultation) const {
  // Answers are public, so either player's view holds all that the mover knows of the enemy's sea.
  Battleship::View movers = view;
  movers.player = view.mover;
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
  return analysis;
}

}  // namespace games
