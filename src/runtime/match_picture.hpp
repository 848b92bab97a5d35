#pragma once

#include <memory>
#include <string>

#include <games/runtime/match.hpp>

#include "display/picture.hpp"
#include "runtime/narration.hpp"

namespace games::detail {

/// The game's own display, or else its text diagram with a button for each move. Give it a view,
/// unless the other player's secrets are to be revealed to `viewer`.
std::unique_ptr<AnyDisplay> display_of(const Match& match, Player viewer = 0);

/// The title, the status and the last turn.
display::Layers basic_layers(const Match& view, const AnyDisplay& shown, const Seating& seating);

/// A legal move with the cells that make it, or any other text with the cells that it names. Raises
/// `InvalidOption` if one of those is not on the board.
display::ShownMove shown_move(const AnyDisplay& shown, const std::string& move);

std::vector<display::ShownMove> shown_values(const AnyDisplay& shown, const MoveValues& values,
                                             const Stop& stop = {});

}  // namespace games::detail
