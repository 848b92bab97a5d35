#include <algorithm>

#include "rules/battleship/sweep_graph.hpp"

namespace games::detail::battleship {

namespace {

/// Measured on the empty standard sea.
constexpr double frontiers_per_open_cell = 2.2;

Cells line_of(int heading, int index) {
  return hull_of(index * heading_steps[1 - heading], heading, max_side);
}

}  // namespace

SweepOrder::SweepOrder(const Partial& partial) {
  const Cells undecided = partial.undecided();
  int best_heading = 0;
  for (const int heading : {0, 1}) {
    double total = 0;
    double widest = 0;
    const Quota* costliest_here = nullptr;
    Cells behind;
    for (int index = 0; index < max_side; ++index) {
      const Cells line = line_of(heading, index) & undecided;
      behind |= line;
      double width = line.size();
      for (int i = 0; i < line.size(); ++i) width *= frontiers_per_open_cell;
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
      total += width;
      if (worst != nullptr && width > widest) {
        widest = width;
        costliest_here = worst;
      }
    }
    if (heading == 0 || total < frontiers) {
      best_heading = heading;
      frontiers = total;
      costliest = costliest_here;
    }
  }
  for (int index = 0; index < max_side; ++index) {
    for (const int cell : line_of(best_heading, index) & partial.open()) cells.push_back(cell);
  }
}

}  // namespace games::detail::battleship
