#include "display/text_diagram.hpp"

#include <algorithm>
#include <cmath>
#include <limits>
#include <map>

#include <games/core/text.hpp>

#include "core/unicode.hpp"

namespace games::display {

namespace {

std::string cell_text(const Board& board, const Cell& cell) {
  const bool wins = std::ranges::count(board.winning_line, cell.name) > 0;
  std::string letters;
  for (const Player owner : cell.owners) letters += (wins ? "XO" : "xo")[owner & 1];
  letters += cell.symbol;
  for (const Shape& shape : cell.shapes) {
    if (shape.kind == Shape::Kind::text) letters += shape.content;
  }
  if (!letters.empty()) return letters;
  return cell.shapes.empty() ? "." : "#";
}

/// The pixels for each column of text: a cell's width, or half of it if the rows are staggered.
double column_pitch(const Panel& panel) {
  const Box first =
      std::ranges::min(panel.cells, {}, [](const Cell& cell) { return cell.box.width; }).box;
  double pitch = std::numeric_limits<double>::max();
  for (const Cell& cell : panel.cells) {
    const double gap = std::abs(cell.box.x - first.x);
    if (gap >= 1) pitch = std::min(pitch, gap);
  }
  return std::clamp(pitch, std::max(1.0, first.width / 3), std::max(1.0, 2 * first.width));
}

std::string panel_text(const Board& board, const Panel& panel) {
  std::string lines = panel.heading.empty() ? "" : panel.heading + '\n';
  if (panel.cells.empty()) return lines;
  const double pitch = column_pitch(panel);
  std::map<long, std::map<long, std::string>> rows;
  long first_column = 0;
  std::size_t width = 0;
  const auto add = [&](double x, double y, const std::string& words) {
    auto& row = rows[std::lround(y)];
    long column = std::lround((x - panel.cells.front().box.x) / pitch);
    while (row.contains(column)) column += x < panel.area.x ? -1 : 1;
    row[column] = words;
    first_column = std::min(first_column, column);
    width = std::max(width, detail::to_code_points(words).size());
  };
  for (const Cell& cell : panel.cells) add(cell.box.x, cell.box.y, cell_text(board, cell));
  for (const Coordinate& label : panel.coordinates) add(label.x, label.y, label.text);

  for (auto& [y, row] : rows) {
    for (long column = first_column, last = row.rbegin()->first; column <= last; ++column) {
      const std::string& words = row[column];
      lines += std::string(1 + width - detail::to_code_points(words).size(), ' ') + words;
    }
    lines += '\n';
  }
  return lines;
}

bool has_owned_piece(const Panel& panel) {
  return std::ranges::any_of(panel.cells, [](const Cell& cell) { return !cell.owners.empty(); });
}

}  // namespace

std::string text_diagram(const Board& board, const std::array<std::string, 2>& player_names) {
  std::string lines;
  for (const Panel& panel : board.panels) lines += panel_text(board, panel);
  for (const Counter& counter : board.counters) {
    lines += detail::concat(counter.caption, counter.note.empty() ? "" : ", ", counter.note, '\n');
  }
  for (const std::string& note : board.notes) lines += note + '\n';
  if (std::ranges::any_of(board.panels, has_owned_piece)) {
    lines += detail::concat("x ", player_names[0], "   o ", player_names[1]);
  }
  return lines.substr(0, lines.find_last_not_of('\n') + 1);
}

}  // namespace games::display
