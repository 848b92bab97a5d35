#include <games/core/text.hpp>
#include <games/rules/battleship.hpp>
#include <games/runtime/battleship.hpp>

namespace games::battleship {

Puzzle puzzle(const Match& match) {
  const Match view = match.view(match.viewer());
  const auto* game = view.get_if<Battleship>();
  if (game == nullptr) {
    throw InvalidOption(detail::concat("only Battleship has a puzzle, and this is ", match.name()));
  }
  return Puzzle(game->clues(*view.get_if<Battleship::View>()));
}

}  // namespace games::battleship
