#pragma once

// One sea as a panel of a board.

#include <map>
#include <string>
#include <vector>

#include <games/display/board.hpp>
#include <games/engines/battleship/puzzle.hpp>

#include "battleship/geometry.hpp"

namespace games::detail::battleship {

/// What comes before the names of the cells of a player's own sea.
inline constexpr const char* own_sea_prefix = "own ";

struct SeaLook {
  std::string prefix{};  ///< Of its cells' names.
  Cells land{};
  Cells ships{};  ///< Whole ships to show, under the marks.
  Cells recent_shots{};
  bool on_paper = false;
  int least_columns = 5;  ///< A narrower sea is given this much room.
  double right_margin = 14;
  Cells found{};                ///< Whole ships to cross off the list, besides the sunk ones.
  bool has_tally_texts = true;  ///< Otherwise there is only room for them.
};

/// The marks and tallies, with the fleet in small beneath them.
display::Panel sea_panel(const Clues& clues, const SeaLook& look);

/// Draws whole ships on a sea that has been made, under its marks. Each is drawn by its first cell.
void add_ships(display::Panel& sea, const Cells& ships, const SeaLook& look = {});

/// Centred on the origin.
std::vector<display::Shape> mark_shapes(Mark mark, const char* colour = display::colours::ink);

/// Where the tally of a row, which is `horizontal`, or of a column stands.
display::Box tally_box(const Clues& clues, Direction direction, int line);

void ring(display::Cell& cell, const char* colour);

/// The chance of a ship on each unknown cell, by name.
std::map<std::string, double> ship_chances(const Puzzle& puzzle, const Stop& stop);

}  // namespace games::detail::battleship
