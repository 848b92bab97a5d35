#include "battleship/shooter/evaluation.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace games::detail::battleship {

namespace {

constexpr std::array<EvaluationTerms, entropy_knots.size()> weights = {{
#include "battleship/shooter/evaluation_weights.inc"
}};

}  // namespace

EvaluationTerms evaluation_terms(std::span<const Forecast> forecasts, std::size_t layouts) {
  const float each = 1.0F / layouts;
  EvaluationTerms sums{};
  float least_misses_per_bit = 1;
  for (const Forecast& shot : forecasts) {
    const float hit = each * (layouts - shot.misses);
    const float sink = each * shot.counts[sunk_answer];
    const float zero = each * shot.counts[0];
    const float variance = hit * (1 - hit);
    const float bits = each * shot.information / 3;  // Scaled to the size of the other terms.
    // clang-format off
    const EvaluationTerms terms = {
        0, 0, 0,
        hit,   std::sqrt(hit) / 3,  hit * bits,   hit * zero,  hit * sink,
        sink,  std::sqrt(sink) / 3, sink * bits,  sink * zero, sink * sink, sink * sink * sink,
        variance, 4 * variance * variance,   variance * bits, variance * hit,
        bits,  bits * bits,         bits * zero,  3 * bits * bits * sink,   3 * bits * bits * variance};
    // clang-format on
    for (std::size_t i = 0; i < sums.size(); ++i) sums[i] += terms[i];
    if (shot.misses < least_misses_per_bit * shot.information) {
      least_misses_per_bit = shot.misses / shot.information;
    }
  }
  sums[0] = 1;
  sums[1] = 3 * least_misses_per_bit;
  sums[2] = sums[1] * sums[1];
  return sums;
}

std::array<double, entropy_knots.size()> knot_weights(double bits) {
  bits = std::clamp(bits, entropy_knots.front(), entropy_knots.back());
  std::size_t above = 1;
  while (entropy_knots[above] < bits) ++above;
  std::array<double, entropy_knots.size()> blend{};
  blend[above] =
      (bits - entropy_knots[above - 1]) / (entropy_knots[above] - entropy_knots[above - 1]);
  blend[above - 1] = 1 - blend[above];
  return blend;
}

double misses_to_come(std::span<const Forecast> forecasts, std::size_t layouts, double bits) {
  const EvaluationTerms terms = evaluation_terms(forecasts, layouts);
  const auto blend = knot_weights(bits);
  double misses = misses_per_bit * bits;
  for (std::size_t knot = 0; knot < blend.size(); ++knot) {
    if (blend[knot] == 0) continue;
    misses +=
        blend[knot] * std::inner_product(terms.begin(), terms.end(), weights[knot].begin(), 0.0F);
  }
  return misses;
}

}  // namespace games::detail::battleship
