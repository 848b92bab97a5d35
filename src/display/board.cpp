#include <algorithm>
#include <cmath>
#include <utility>

#include <games/core/error.hpp>
#include <games/core/text.hpp>
#include <games/display/board.hpp>

namespace games::display {

namespace {

/// The cells from `first` on, in one direction, that have its owner on top.
std::vector<std::string> run_from(const Panel& panel, const Cell& first, int across, int down) {
  std::vector<std::string> run;
  for (Box place = first.box;; place.x += across * place.width, place.y += down * place.height) {
    const auto cell = std::ranges::find_if(panel.cells, [&](const Cell& other) {
      return std::hypot(other.box.x - place.x, other.box.y - place.y) < place.width / 4;
    });
    if (cell == panel.cells.end() || cell->owners.empty()) return run;
    if (cell->owners.back() != first.owners.back()) return run;
    run.push_back(cell->name);
  }
}

}  // namespace

const Cell* Board::find(std::string_view name) const {
  for (const Panel& panel : panels) {
    const auto cell = std::ranges::find(panel.cells, name, &Cell::name);
    if (cell != panel.cells.end()) return &*cell;
  }
  return nullptr;
}

Cell& Board::at(std::string_view name) {
  const Cell* cell = find(name);
  if (cell == nullptr) throw Error(detail::concat("the board has no cell ", detail::quote(name)));
  return *const_cast<Cell*>(cell);
}

void Board::put(const std::vector<Stack>& stacks) {
  for (const Stack& stack : stacks) at(stack.cell).owners = stack.owners;
}

void Board::mark_line(int length) {
  constexpr std::pair<int, int> directions[] = {{1, 0}, {0, 1}, {1, 1}, {1, -1}};
  winning_line.clear();
  for (const Panel& panel : panels) {
    for (const Cell& cell : panel.cells) {
      if (cell.owners.empty() || cell.box.height <= 0) continue;
      for (const auto& [across, down] : directions) {
        auto run = run_from(panel, cell, across, down);
        if (std::ssize(run) >= length && run.size() > winning_line.size()) {
          winning_line = std::move(run);
        }
      }
    }
  }
}

}  // namespace games::display
