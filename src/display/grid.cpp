#include <algorithm>

#include <games/core/error.hpp>
#include <games/core/text.hpp>
#include <games/display/grid.hpp>

namespace games::display {

namespace {

constexpr double grid_margin = 26;
constexpr double narrowest_grid_panel = 300;  // The text beneath needs this much.

/// Lays out the cells and the coordinates.
Panel grid_panel(const Grid& layout, double side, double border) {
  const double width = layout.files * side;
  const double height = layout.ranks * side;
  Panel panel{.width = std::max(narrowest_grid_panel, width + 2 * (border + grid_margin)),
              .height = height + 2 * border + 1.5 * grid_margin,
              .keeps_margins = true};
  const Box area = panel.area =
      Box::from_corner((panel.width - width) / 2, grid_margin / 2 + border, width, height);
  const auto x_of = [&](int file) { return area.left() + (file + 0.5) * side; };
  const auto y_of = [&](int rank) { return area.top() + (layout.ranks - rank - 0.5) * side; };

  const bool is_upright = layout.surface == Surface::upright;
  for (int file = 0; file < layout.files; ++file) {
    const std::string name =
        is_upright ? detail::concat(file + 1) : cell_name(file, 0).substr(0, 1);
    panel.coordinates.push_back({x_of(file), area.top() + height + border + 12, name});
  }
  for (int rank = layout.ranks - 1; rank >= 0; --rank) {
    if (!is_upright) {
      panel.coordinates.push_back(
          {area.left() - border - 12, y_of(rank), detail::concat(rank + 1)});
    }
    for (int file = 0; file < layout.files; ++file) {
      if (layout.has_cell && !layout.has_cell(file, rank)) continue;
      panel.cells.push_back({cell_name(file, rank), {x_of(file), y_of(rank), side, side}});
    }
  }
  return panel;
}

/// The file and the rank of one of a grid's cells.
std::pair<int, int> file_and_rank(const Panel& panel, const Cell& cell) {
  return {static_cast<int>((cell.box.x - panel.area.left()) / cell.box.width),
          static_cast<int>((panel.area.top() + panel.area.height - cell.box.y) / cell.box.height)};
}

void draw_chequers(Panel& panel) {
  for (const int shade : {0, 1}) {
    for (const Cell& cell : panel.cells) {
      const auto [file, rank] = file_and_rank(panel, cell);
      if ((file + rank) % 2 != shade) continue;
      panel.background.push_back(
          rectangle(cell.box, {shade == 0 ? colours::dark_wood : colours::wood}));
    }
  }
}

/// The rules run on through the border.
void draw_paper(Panel& panel, const Grid& layout, double side) {
  const Box outer = panel.area.grown(layout.border);
  panel.background = {rectangle(outer, {"#b5ad9c"}, 4)};
  for (const Cell& cell : panel.cells) panel.background.push_back(rectangle(cell.box, {"#fbf4e2"}));
  const auto add_rule = [&](double x, double y, double across, double down) {
    panel.foreground.push_back(line(x, y, x + across, y + down, "#998d73", 1));
  };
  for (int file = 0; file <= layout.files; ++file) {
    add_rule(panel.area.left() + file * side, outer.top(), 0, outer.height);
  }
  for (int rank = 0; rank <= layout.ranks; ++rank) {
    add_rule(outer.left(), panel.area.top() + rank * side, outer.width, 0);
  }
}

void draw_upright_frame(Panel& panel, double border) {
  panel.background = {rectangle(panel.area.grown(border), {"#3f6fb5"}, 10)};
  for (const Cell& cell : panel.cells) {
    panel.background.push_back(circle(cell.box.x, cell.box.y, 0.37 * cell.box.width, {"#e9eef4"}));
  }
}

}  // namespace

std::string cell_name(int file, int rank) { return detail::cell_name(file, rank); }

Board grid(const Grid& layout, const std::function<std::optional<Player>(int, int)>& owner) {
  if (layout.files < 1 || layout.files > 26 || layout.ranks < 1 || layout.ranks > 99) {
    throw InvalidOption(detail::concat("a grid has 1 to 26 files and 1 to 99 ranks, not ",
                                       layout.files, " and ", layout.ranks));
  }
  const double side = layout.cell_size > 0
                          ? layout.cell_size
                          : std::clamp(416 / std::max(layout.files, layout.ranks), 30, 66);
  const bool has_round_cells =
      layout.surface == Surface::points || layout.surface == Surface::upright;
  const double border = layout.border + (has_round_cells ? 8 : 0);

  Board board{.panels = {grid_panel(layout, side, border)}};
  Panel& panel = board.panels.front();
  panel.round_cells = has_round_cells;
  for (Cell& cell : panel.cells) {
    const auto [file, rank] = file_and_rank(panel, cell);
    if (const auto player = owner ? owner(file, rank) : std::nullopt) cell.owners = {*player};
  }

  switch (layout.surface) {
    case Surface::chequered:
      draw_chequers(panel);
      board.turns = true;
      break;
    case Surface::points:
      panel.background = {rectangle(panel.area.grown(border), {colours::wood}, 4)};
      board.turns = true;
      break;
    case Surface::paper:
      draw_paper(panel, layout, side);
      board.pieces = {PieceStyle::Kind::cross_or_nought,
                      {{{"#b3261e", "", colours::ink}, {colours::ink, "", colours::ink}}}};
      break;
    case Surface::upright:
      draw_upright_frame(panel, border);
      board.pieces.colours = {
          {{"#c02a22", "#e0736d", colours::bright}, {"#ffe066", "#d9ab1f", colours::ink}}};
      board.click_area = ClickArea::column;
      board.prompts.first = "Click a column.";
      break;
  }
  return board;
}

}  // namespace games::display
