#include "battleship/shooter/outlook.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace games::detail::battleship {

namespace {

constexpr std::array<OutlookTerms, outlook_knots.size()> weights = {{
#include "battleship/shooter/outlook_weights.inc"
}};

}  // namespace

OutlookTerms outlook_terms(std::span<const Forecast> forecasts, std::size_t layouts) {
  const float each = 1.0F / layouts;
  OutlookTerms sums{};
  float least_misses_per_bit = 1;
  for (const Forecast& shot : forecasts) {
    const float hit = each * (layouts - shot.misses);
    const float sink = each * shot.counts[sunk_answer];
    const float zero = each * shot.counts[0];
    const float doubt = hit * (1 - hit);
    const float bits = each * shot.information / 3;  // All terms are of much the same size.
    // clang-format off
    const OutlookTerms terms = {
        0, 0, 0,
        hit,   std::sqrt(hit) / 3,  hit * bits,   hit * zero,  hit * sink,
        sink,  std::sqrt(sink) / 3, sink * bits,  sink * zero, sink * sink, sink * sink * sink,
        doubt, 4 * doubt * doubt,   doubt * bits, doubt * hit,
        bits,  bits * bits,         bits * zero,  3 * bits * bits * sink,   3 * bits * bits * doubt};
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

std::array<double, outlook_knots.size()> outlook_blend(double bits) {
  bits = std::clamp(bits, outlook_knots.front(), outlook_knots.back());
  std::size_t above = 1;
  while (outlook_knots[above] < bits) ++above;
  std::array<double, outlook_knots.size()> blend{};
  blend[above] =
      (bits - outlook_knots[above - 1]) / (outlook_knots[above] - outlook_knots[above - 1]);
  blend[above - 1] = 1 - blend[above];
  return blend;
}

double misses_to_come(std::span<const Forecast> forecasts, std::size_t layouts, double bits) {
  const OutlookTerms terms = outlook_terms(forecasts, layouts);
  const auto blend = outlook_blend(bits);
  double misses = misses_per_bit * bits;
  for (std::size_t knot = 0; knot < blend.size(); ++knot) {
    if (blend[knot] == 0) continue;
    misses +=
        blend[knot] * std::inner_product(terms.begin(), terms.end(), weights[knot].begin(), 0.0F);
  }
  return misses;
}

}  // namespace games::detail::battleship
