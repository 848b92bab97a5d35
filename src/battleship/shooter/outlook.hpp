#pragma once

// An estimate of the misses still to come with the standard fleet. The bits that are left say most
// of it, but some bits are cheaper than others: long ships give theirs away in hits, and boats of
// one cell have to be hunted. The forecasts show which kind is left.

#include <array>
#include <span>

#include "battleship/shooter/answers.hpp"

namespace games::detail::battleship {

/// Weights are fitted at these numbers of bits, and interpolated in between.
inline constexpr std::array<double, 5> outlook_knots = {0, 6, 12, 24, 51};

/// A constant, two terms for the cheapest shot, and then sums over all the shots.
using OutlookTerms = std::array<float, 23>;

OutlookTerms outlook_terms(std::span<const Forecast> forecasts, std::size_t layouts);

/// How much each knot counts at so many bits.
std::array<double, outlook_knots.size()> outlook_blend(double bits);

/// For a group of `layouts` with no sure hit, which stands for 2^`bits` of them.
double misses_to_come(std::span<const Forecast> forecasts, std::size_t layouts, double bits);

/// The going rate, with numbered misses.
inline constexpr double misses_per_bit = 0.27;

}  // namespace games::detail::battleship
