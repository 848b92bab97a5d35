#pragma once

// The evaluation function: a linear estimate of the misses still to come with the standard fleet.
// They are roughly proportional to the entropy, in bits. The other terms correct for which ships
// are left: long ships are found mostly by hits, and ships of one cell mostly by misses.

#include <array>
#include <span>

#include "battleship/shooter/answer_table.hpp"

namespace games::detail::battleship {

/// Weights are fitted at these entropies, and interpolated linearly in between.
inline constexpr std::array<double, 5> entropy_knots = {0, 6, 12, 24, 51};

/// A constant, two terms for the shot with the fewest misses per bit, and then sums over all shots.
using EvaluationTerms = std::array<float, 23>;

EvaluationTerms evaluation_terms(std::span<const Forecast> forecasts, std::size_t layouts);

/// The interpolation weight of each knot at this entropy.
std::array<double, entropy_knots.size()> knot_weights(double bits);

/// For a group of `layouts` with no sure hit, which stands for 2^`bits` of them.
double misses_to_come(std::span<const Forecast> forecasts, std::size_t layouts, double bits);

/// The mean cost of a bit of information, when misses come with numbers.
inline constexpr double misses_per_bit = 0.27;

}  // namespace games::detail::battleship
