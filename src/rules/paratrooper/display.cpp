#include <algorithm>
#include <cmath>

#include <games/core/text.hpp>
#include <games/rules/paratrooper/display.hpp>

namespace games::detail {

namespace {

/// Along one axis: a cell's own place and, if it is on an edge, its place in the opposite rim.
std::vector<double> places_on_torus(double at, double centre, double extent, double cell_size,
                                    double rim) {
  if (std::abs(at - centre) < extent / 2 - cell_size) return {at};
  return {at, centre + (extent + rim) / (at < centre ? 2 : -2)};
}

/// The edges join, so the pieces on each are drawn again, small and faint, beyond the opposite one.
void repeat_edges_in_rim(display::Panel& panel, const display::PieceStyle& style, double rim) {
  const display::Box area = panel.area;
  for (const display::Cell& cell : panel.cells) {
    const display::Box box = cell.box;
    for (const double x : places_on_torus(box.x, area.x, area.width, box.width, rim)) {
      for (const double y : places_on_torus(box.y, area.y, area.height, box.height, rim)) {
        if (x == box.x && y == box.y) continue;
        for (display::Shape shape : style.shapes(cell.owners, rim)) {
          shape.paint.opacity = 0.7;
          panel.foreground.push_back(shape.moved(x, y));
        }
      }
    }
  }
}

}  // namespace

display::Board paratrooper_board(const games::paratrooper::Options& options,
                                 const std::vector<Stack>& pieces, int crosses) {
  const double cell_size = std::clamp(320 / std::max(options.width, options.height), 30, 56);
  const double rim = 2 * std::round(0.3 * cell_size);
  display::Board board = display::grid({.files = options.width,
                                        .ranks = options.height,
                                        .surface = display::Surface::paper,
                                        .cell_size = cell_size,
                                        .border = rim});
  board.put(pieces);
  display::Panel& panel = board.panels[0];
  panel.foreground.push_back(display::rectangle(
      panel.area, {.stroke = display::colours::frame, .stroke_width = 2, .dashes = "6 5"}));
  repeat_edges_in_rim(panel, board.pieces, rim);
  board.notes = {concat("Crosses: ", crosses, " of ", *options.turns, "."),
                 "The edges join: the rim shows the far side."};
  return board;
}

}  // namespace games::detail
