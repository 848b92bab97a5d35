#include "battleship/shooter/belief.hpp"

#include <cmath>

#include "battleship/layouts/backtracking.hpp"

namespace games::detail::battleship {

Belief counted_belief(const Layouts& layouts, std::size_t most, Random& random, const Stop& stop) {
  const BigInt count = layouts.count();
  return {layouts.spread(most, random, stop), std::log2(static_cast<double>(count)), count <= most};
}

Belief guessed_belief(const Partial& partial, std::size_t dives, Random& random, const Stop& stop) {
  std::vector<WeightedLayout> found;
  double total_weight = 0;
  for (std::size_t i = 0; i < dives; ++i) {
    if (i % 16 == 0) stop.check();
    if (const auto layout = dive_for_layout(partial, random)) {
      found.push_back(*layout);
      total_weight += layout->weight;
    }
  }
  if (found.empty()) return {};

  // Twice as many draws as dives, at even steps, lose little of what the weights say.
  Belief belief{.layouts = {}, .bits = std::max(0.0, std::log2(total_weight / dives))};
  const double step = total_weight / (2.0 * dives);
  double owed = random.unit() * step;
  for (const auto& [cells, weight] : found) {
    owed += weight;
    while (owed >= step) {
      belief.layouts.push_back(cells);
      owed -= step;
    }
  }
  return belief;
}

}  // namespace games::detail::battleship
