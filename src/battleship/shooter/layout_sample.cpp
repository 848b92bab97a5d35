#include "battleship/shooter/layout_sample.hpp"

#include <cmath>

#include "battleship/layouts/backtracking.hpp"

namespace games::detail::battleship {

LayoutSample uniform_sample(const CountedLayouts& layouts, std::size_t most, Random& random,
                            const Stop& stop) {
  const BigInt count = layouts.count();
  return {layouts.stratified_sample(most, random, stop), std::log2(static_cast<double>(count)),
          count <= most};
}

LayoutSample approximate_sample(const PartialLayout& partial, std::size_t tries, Random& random,
                                const Stop& stop) {
  std::vector<WeightedLayout> found;
  double total_weight = 0;
  for (std::size_t i = 0; i < tries; ++i) {
    if (i % 16 == 0) stop.check();
    if (const auto layout = importance_sample(partial, random)) {
      found.push_back(*layout);
      total_weight += layout->weight;
    }
  }
  if (found.empty()) return {};

  // Systematic resampling. Twice as many layouts as tries keeps the rounding error small.
  LayoutSample sample{.layouts = {}, .bits = std::max(0.0, std::log2(total_weight / tries))};
  const double step = total_weight / (2.0 * tries);
  double owed = random.unit() * step;
  for (const auto& [cells, weight] : found) {
    owed += weight;
    while (owed >= step) {
      sample.layouts.push_back(cells);
      owed -= step;
    }
  }
  return sample;
}

}  // namespace games::detail::battleship
