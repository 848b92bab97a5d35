#include "display/text_diagram.hpp"

#include <algorithm>
#include <cmath>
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
  return letters.empty() ? "." : letters;
}

/// Cells and coordinates of equal x share a column, and those of equal y a row.
std::string panel_text(const Board& board, const Panel& panel) {
  std::map<long, std::map<long, std::string>> rows;
  std::map<long, std::size_t> column_widths;
  const auto add = [&](double x, double y, const std::string& words) {
    rows[std::lround(y)][std::lround(x)] = words;
    std::size_t& width = column_widths[std::lround(x)];
    width = std::max(width, detail::to_code_points(words).size());
  };
  for (const auto& [x, y, name] : panel.coordinates) add(x, y, name);
  for (const Cell& cell : panel.cells) add(cell.box.x, cell.box.y, cell_text(board, cell));

  std::string lines = panel.heading.empty() ? "" : panel.heading + '\n';
  for (auto& [y, row] : rows) {
    for (const auto& [x, width] : column_widths) {
      lines += std::string(1 + width - detail::to_code_points(row[x]).size(), ' ') + row[x];
    }
    lines.erase(lines.find_last_not_of(' ') + 1);
    lines += '\n';
  }
  return lines;
}

}  // namespace

std::string text_diagram(const Board& board, const std::array<std::string, 2>& player_names) {
  std::string lines;
  for (const Panel& panel : board.panels) lines += panel_text(board, panel);
  for (const Counter& counter : board.counters) {
    lines += detail::concat(counter.caption, counter.note.empty() ? "" : ", ", counter.note, '\n');
  }
  for (const std::string& note : board.notes) lines += note + '\n';
  return detail::concat(lines, "x ", player_names[0], "   o ", player_names[1]);
}

}  // namespace games::display
