#include <games/core/text.hpp>

#include "battleship/display/sea.hpp"
#include "battleship/geometry.hpp"
#include "display/picture.hpp"

namespace games::battleship {

std::string Puzzle::svg(const PuzzlePictureSettings& settings, const Stop& stop) const {
  const Cells sea = detail::battleship::rectangle(clues_.width, clues_.height);
  const auto refuse = [](std::string_view name) {
    throw InvalidOption(detail::quote(name) + " is not a cell of this puzzle");
  };
  const Cells ships = settings.solution.value_or(Fleet{}).cells;
  for (const int cell : ships - sea) refuse(cell_name(cell));
  Cells highlighted;
  for (const std::string& name : settings.highlight) {
    const auto cell = parse_cell(name);
    if (!cell || !sea.contains(*cell)) refuse(name);
    highlighted.insert(*cell);
  }

  const detail::battleship::SeaLook look{
      .ships = ships, .on_paper = settings.on_paper, .least_columns = 6, .right_margin = 30};
  display::Board board{.panels = {detail::battleship::sea_panel(clues_, look)}};
  for (const int cell : highlighted) {
    detail::battleship::ring(board.at(cell_name(cell)), display::colours::accent);
  }
  display::Layers layers{.title = "Battleship puzzle",
                         .caption = settings.caption,
                         .on_paper = settings.on_paper,
                         .size = settings.size};
  if (settings.heat) layers.heat = detail::battleship::ship_chances(*this, stop);
  return display::svg(board, layers);
}

}  // namespace games::battleship
