#include "display/layout.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "display/pieces.hpp"

namespace games::display {

namespace {

constexpr double heading_height = 26;

template <class Item>
void append(std::vector<Item>& items, const std::vector<Item>& more) {
  items.insert(items.end(), more.begin(), more.end());
}

void turn_panel(Panel& panel) {
  const bool keeps_margins = panel.keeps_margins;
  const Box area = keeps_margins ? panel.area : Box::from_corner(0, 0, panel.width, panel.height);
  const auto turn = [area](Box& box) {
    box.x = 2 * area.x - box.x;
    box.y = 2 * area.y - box.y;
  };
  turn(panel.area);
  for (Cell& cell : panel.cells) turn(cell.box);
  for (auto* shapes : {&panel.background, &panel.foreground}) {
    for (Shape& shape : *shapes) {
      turn(shape.box);
      if (shape.kind == Shape::Kind::path) shape.rotation += 180;
    }
  }
  for (auto& [x, y, name] : panel.coordinates) {
    if (!keeps_margins || 2 * std::abs(x - area.x) < area.width) x = 2 * area.x - x;
    if (!keeps_margins || 2 * std::abs(y - area.y) < area.height) y = 2 * area.y - y;
  }
}

void add_panel(Panel& whole, Panel part, double left, double top) {
  if (!part.heading.empty()) {
    whole.background.push_back(text(left + part.area.left(), top + 18, part.heading,
                                    colours::bright, {.size = 14, .left_aligned = true}));
    top += heading_height;
  }
  for (Cell& cell : part.cells) {
    cell.box.x += left;
    cell.box.y += top;
    whole.cells.push_back(std::move(cell));
  }
  for (const Coordinate& label : part.coordinates) {
    whole.coordinates.push_back({label.x + left, label.y + top, label.text});
  }
  append(whole.lines, part.lines);
  append(whole.background, moved_to(std::move(part.background), left, top));
  append(whole.foreground, moved_to(std::move(part.foreground), left, top));
  whole.round_cells |= part.round_cells;
  whole.width = std::max(whole.width, left + part.width);
  whole.height = std::max(whole.height, top + part.height);
}

/// In rows beneath the panels.
void add_counters(Panel& whole, const std::vector<Counter>& counters) {
  constexpr double margin = 26;
  constexpr double column_width = 208;
  constexpr double row_height = 56;
  double left = whole.width;
  for (const Counter& counter : counters) {
    if (left + column_width > whole.width) {
      left = margin;
      whole.height += row_height;
    }
    Cell tray{counter.name, Box::from_corner(left, whole.height - 53, 52, 40)};
    tray.description = counter.caption;
    if (counter.count > 0) tray.owners = {counter.owner};
    const double opacity = counter.count > 0 ? 1 : 0.25;
    whole.background.push_back(
        rectangle(tray.box, {.fill = colours::dark_wood, .opacity = opacity}, 6));
    whole.background.push_back(text(left + 60, tray.box.y - (counter.note.empty() ? 0 : 8),
                                    counter.caption, colours::bright,
                                    {.size = 13, .left_aligned = true}));
    whole.background.push_back(
        text(left + 60, tray.box.y + 9, counter.note, colours::dim, {.left_aligned = true}));
    whole.cells.push_back(std::move(tray));
    left += column_width;
  }
}

}  // namespace

Board turned(Board board) {
  for (Panel& panel : board.panels) turn_panel(panel);
  return board;
}

Panel laid_out(const Board& board, bool stacked) {
  stacked |= board.stacks_panels;
  Panel whole;
  for (const Panel& panel : board.panels) {
    add_panel(whole, panel, stacked ? 0 : whole.width, stacked ? whole.height : 0);
  }
  whole.width = std::max(whole.width, 220.0);  // The text beneath needs some room.
  add_counters(whole, board.counters);
  return whole;
}

}  // namespace games::display
