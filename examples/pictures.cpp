// Prints pictures of a match and of a bare board, and then plays the part of a host that shows a
// board.

#include <iostream>
#include <string>
#include <vector>

#include <games/display/board.hpp>
#include <games/games.hpp>

namespace display = games::display;

// A row of pits, each with a name and a count of seeds.
display::Board pits(const std::vector<int>& seeds) {
  const double width = 60.0 * static_cast<double>(seeds.size());
  display::Panel panel{.width = width + 40,
                       .height = 110,
                       .area = display::Box::from_corner(20, 20, width, 60),
                       .round_cells = true};
  panel.background = {display::rectangle(panel.area, {display::colours::dark_wood}, 12)};
  for (int pit = 0; pit < std::ssize(seeds); ++pit) {
    const display::Box box{50.0 + 60 * pit, 50, 60, 60};
    const std::string name(1, static_cast<char>('a' + pit));
    panel.background.push_back(display::circle(box.x, box.y, 24, {display::colours::wood}));
    panel.cells.push_back({.name = name, .box = box, .symbol = std::to_string(seeds[pit])});
    panel.coordinates.push_back({box.x, 94, name});
  }
  return {.panels = {panel}, .pieces = {display::PieceStyle::Kind::none}};
}

int main() {
  const games::Match match("tac_tickle");
  std::cout << match.svg({.values = games::solve(match, {.all_moves = true}), .size = 400}) << '\n';
  std::cout << display::svg(pits({4, 4, 0, 12, 5, 5})) << '\n';

  games::Sitting sitting("tac_tickle");
  games::Engine engine({.level = 3});
  sitting.click("a1");
  sitting.click("a2");
  while (const auto request = sitting.request()) {
    sitting.answer(request->number, engine.choose(request->view));
  }
  const games::SittingScreen screen = sitting.screen();
  return screen.moves.size() == 2 ? 0 : 1;
}
