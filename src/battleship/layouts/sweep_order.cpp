#include <algorithm>

#include "battleship/layouts/sweep_graph.hpp"

namespace games::detail::battleship {

namespace {

/// Each undecided cell of a line multiplies the frontiers by this, as measured on the empty
/// standard sea.
constexpr double frontiers_per_open_cell = 2.2;

Cells grid_line(Direction direction, int index) {
  return ship_from(index * step_of(perpendicular(direction)), direction, max_side);
}

}  // namespace

SweepOrder::SweepOrder(const PartialLayout& partial)
    : SweepOrder(std::min(SweepOrder(partial, horizontal), SweepOrder(partial, vertical),
                          [](const auto& a, const auto& b) { return a.frontiers < b.frontiers; })) {
}

SweepOrder::SweepOrder(const PartialLayout& partial, Direction direction) {
  const Cells undecided = partial.undecided();
  double widest = 0;
  Cells behind;
  for (int index = 0; index < max_side; ++index) {
    const Cells line = grid_line(direction, index) & partial.open();
    if (line.empty()) continue;
    behind |= line & undecided;
    double width = 1;
    for (int left = (line & undecided).size(); left > 0; --left) width *= frontiers_per_open_cell;
    const Sum* worst = nullptr;
    int most_needs = 1;
    for (const Sum& sum : partial.sums()) {
      const int need = partial.need(sum);
      const int passed = (sum.area & behind).size();
      const int ahead = (sum.area & undecided).size() - passed;
      const int needs = std::min(need, ahead) - std::max(0, need - passed) + 1;
      width *= needs;
      if (needs > most_needs) {
        worst = &sum;
        most_needs = needs;
      }
    }
    if (worst != nullptr && width > widest) {
      widest = width;
      costliest = worst;
    }
    for (const int cell : line) cells.push_back(cell);
    widths.resize(cells.size(), width);
    frontiers += width * line.size();
  }
}

}  // namespace games::detail::battleship
