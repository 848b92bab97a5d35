#include <algorithm>

#include "battleship/layouts/sweep_graph.hpp"

namespace games::detail::battleship {

namespace {

/// Measured on the empty standard sea.
constexpr double frontiers_per_open_cell = 2.2;

Cells line_of(int heading, int index) {
  return hull_of(index * heading_steps[1 - heading], heading, max_side);
}

}  // namespace

SweepOrder::SweepOrder(const Partial& partial)
    : SweepOrder(std::min(SweepOrder(partial, 0), SweepOrder(partial, 1),
                          [](const auto& a, const auto& b) { return a.frontiers < b.frontiers; })) {
}

SweepOrder::SweepOrder(const Partial& partial, int heading) {
  const Cells undecided = partial.undecided();
  double widest = 0;
  Cells behind;
  for (int index = 0; index < max_side; ++index) {
    const Cells line = line_of(heading, index) & partial.open();
    if (line.empty()) continue;
    behind |= line & undecided;
    double width = 1;
    for (int left = (line & undecided).size(); left > 0; --left) width *= frontiers_per_open_cell;
    const Quota* worst = nullptr;
    int most_needs = 1;
    for (const Quota& quota : partial.quotas()) {
      const int need = partial.need(quota);
      const int passed = (quota.cells & behind).size();
      const int ahead = (quota.cells & undecided).size() - passed;
      const int needs = std::min(need, ahead) - std::max(0, need - passed) + 1;
      width *= needs;
      if (needs > most_needs) {
        worst = &quota;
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
