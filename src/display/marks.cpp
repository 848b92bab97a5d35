#include "display/marks.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <numbers>
#include <set>

#include <games/core/error.hpp>
#include <games/core/text.hpp>

#include "display/pieces.hpp"
#include "display/svg.hpp"

namespace games::display {

namespace {

constexpr const char* board_line_colour = "#8a7148";

const Cell& cell_of(const Panel& panel, const std::string& name) {
  const auto cell = std::ranges::find(panel.cells, name, &Cell::name);
  if (cell != panel.cells.end()) return *cell;
  throw Error(detail::concat("the board has no cell ", detail::quote(name)));
}

/// Ever darker as the share goes from 0 to 1, so that it reads without hue.
std::string heat_colour(double share) {
  constexpr std::array<std::array<double, 3>, 3> stops = {
      {{255, 250, 232}, {250, 176, 80}, {140, 29, 64}}};
  constexpr std::string_view hex = "0123456789abcdef";
  const int low = share < 0.5 ? 0 : 1;
  std::string colour = "#";
  for (int channel = 0; channel < 3; ++channel) {
    const auto level =
        std::lround(std::lerp(stops[low][channel], stops[low + 1][channel], 2 * share - low));
    colour += {hex[level / 16], hex[level % 16]};
  }
  return colour;
}

/// Only certainty shows as 0% or 100%.
std::string percentage(double chance) {
  const double shown = chance == 0 || chance == 1 ? chance : std::clamp(chance, 0.01, 0.99);
  return detail::concat(std::lrint(100 * shown), '%');
}

/// From near the centre of one box to near that of the other.
Shape arrow(const Box& start, const Box& end, double width, const Paint& paint) {
  const double across = end.x - start.x;
  const double down = end.y - start.y;
  const double tail = 0.18 * start.width;
  const double shaft = std::hypot(across, down) - 0.1 * end.width - 2 * width - tail;
  const auto step = [](double x, double y) {
    return detail::concat(svg_number(x), ' ', svg_number(y));
  };
  const std::string outline =
      detail::join(std::array{step(shaft, 0), step(0, -width), step(2 * width, 1.5 * width),
                              step(-2 * width, 1.5 * width), step(0, -width), step(-shaft, 0)},
                   " ");
  return path(start.x, start.y, detail::concat('m', step(tail, -width / 2), 'l', outline, 'z'),
              paint, std::atan2(down, across) * 180 / std::numbers::pi);
}

}  // namespace

std::vector<Box> boxes_of(const Panel& panel, const std::vector<std::string>& cells) {
  std::vector<Box> boxes;
  boxes.reserve(cells.size());
  for (const std::string& name : cells) boxes.push_back(cell_of(panel, name).box);
  return boxes;
}

std::vector<Shape> line_marks(const Panel& panel) {
  std::vector<Shape> shapes;
  for (const auto& [from, to] : panel.lines) {
    const Box start = cell_of(panel, from).box;
    const Box end = cell_of(panel, to).box;
    shapes.push_back(line(start.x, start.y, end.x, end.y, board_line_colour, 2));
  }
  return shapes;
}

std::vector<Shape> point_marks(const Panel& panel) {
  std::set<std::string> ends;
  for (const auto& [from, to] : panel.lines) ends.insert({from, to});
  std::vector<Shape> shapes;
  for (const Cell& cell : panel.cells) {
    if (!cell.owners.empty() || !ends.contains(cell.name)) continue;
    shapes.push_back(circle(cell.box.x, cell.box.y, 4.5, {board_line_colour}));
  }
  return shapes;
}

std::vector<Shape> heat_marks(const Panel& panel, const std::map<std::string, double>& chances) {
  double hottest = 0;
  for (const auto& [name, chance] : chances) {
    if (!(chance >= 0 && chance <= 1)) throw Error("a heat map's chances are from 0 to 1");
    hottest = std::max(hottest, chance);
  }
  std::vector<Shape> shapes;
  for (const Cell& cell : panel.cells) {
    if (!chances.contains(cell.name)) continue;
    const double chance = chances.at(cell.name);
    const double share = chance > 0 ? std::pow(chance / hottest, 1.5) : 0;
    const char* colour = share > 0.78 ? "#fff" : chance > 0 ? colours::ink : "#a39d8c";
    shapes.push_back(rectangle(cell.box, {heat_colour(share)}));
    shapes.push_back(text(cell.box.x, cell.box.y, percentage(chance), colour, {.size = 10.5}));
  }
  return shapes;
}

std::vector<Shape> last_move_marks(const Panel& panel, std::vector<std::string> cells) {
  std::ranges::sort(cells);
  cells.erase(std::unique(cells.begin(), cells.end()), cells.end());
  // Squares and lines show through it. On a coloured frame that would only make it muddy.
  const bool is_opaque = panel.round_cells && panel.lines.empty();
  const Paint paint{.fill = colours::last_move, .opacity = is_opaque ? 1 : 0.75};
  std::vector<Shape> shapes;
  for (const Box& box : boxes_of(panel, cells)) {
    shapes.push_back(panel.round_cells ? circle(box.x, box.y, 0.46 * box.width, paint)
                                       : rectangle(box, paint));
  }
  return shapes;
}

std::vector<Shape> capture_marks(const Panel& panel, const std::vector<std::string>& cells) {
  std::vector<Shape> shapes;
  for (const Box& box : boxes_of(panel, cells)) {
    // The disc hides the lines that meet under the cross.
    if (!panel.lines.empty()) {
      shapes.push_back(circle(box.x, box.y, 0.22 * box.width, {colours::wood}));
    }
    shapes.push_back(cross(box.x, box.y, 0.12 * box.width, "#a3231b", 3));
  }
  return shapes;
}

std::vector<Shape> winning_line_marks(const Panel& panel, const std::vector<std::string>& cells) {
  const std::vector<Box> boxes = boxes_of(panel, cells);
  std::vector<Shape> shapes;
  // A white edge sets the line off from pieces of any colour.
  for (const auto& [colour, width] : {std::pair("#fff", 10), std::pair("#14803c", 6)}) {
    for (std::size_t i = 1; i < boxes.size(); ++i) {
      shapes.push_back(line(boxes[i - 1].x, boxes[i - 1].y, boxes[i].x, boxes[i].y, colour, width));
    }
  }
  return shapes;
}

std::vector<Shape> move_marks(const std::vector<Box>& places, std::string_view colour,
                              double width) {
  if (places.size() == 1) {
    const Paint paint{.stroke = std::string(colour), .stroke_width = 0.45 * width};
    return {rectangle(places.front().grown(-2), paint, 6)};
  }
  const Paint paint{.fill = std::string(colour), .stroke = "#fff", .opacity = 0.9};
  std::vector<Shape> shapes;
  for (std::size_t i = 1; i < places.size(); ++i) {
    shapes.push_back(arrow(places[i - 1], places[i], width, paint));
  }
  return shapes;
}

std::vector<Shape> offer_marks(const Panel& panel, const Offer& offer) {
  std::vector<Shape> shapes;
  for (const Box& box : boxes_of(panel, offer.selected)) {
    shapes.push_back(rectangle(box.grown(-1.5), {.fill = colours::accent, .opacity = 0.1}, 6));
    shapes.push_back(rectangle(box.grown(-1.5), {.stroke = colours::accent, .stroke_width = 3}, 6));
  }
  for (const auto& [name, label] : offer.dots) {
    const Cell& cell = cell_of(panel, name);
    const auto [x, y, width, height] = cell.box;
    const Paint dot{colours::accent, "#fff", 1.5};
    if (!label.empty()) {
      shapes.push_back(circle(x, y, 10, dot));
      shapes.push_back(text(x, y, label, "#fff", {.size = 13, .bold = true}));
    } else if (is_empty(cell)) {
      shapes.push_back(circle(x, y, 0.16 * width, dot));
    } else {
      // A dot would hide what stands there.
      shapes.push_back(circle(x, y, 0.44 * width, {.stroke = colours::accent, .stroke_width = 3}));
    }
  }
  return shapes;
}

}  // namespace games::display
