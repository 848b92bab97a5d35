#pragma once

#include <array>
#include <string>

#include <games/display/board.hpp>

namespace games::display {

/// The board as lines of text, for a game with no `diagram` of its own. Player 0's pieces are `x`
/// and player 1's are `o`, in capitals on a winning line. Shapes other than text show as `#`.
std::string text_diagram(const Board& board, const std::array<std::string, 2>& player_names);

}  // namespace games::display
