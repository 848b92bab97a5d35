#pragma once

// Cold pair number k is (floor(k phi), floor(k phi) + k). Misere play changes the first two, to
// (0, 1) and (2, 2). Either way each pile and each difference occurs in exactly one pair.
//
// The loser can hold the winner to one pair a round, by taking a stone or two from the larger
// pile. So pair k is lost in 2k moves, or 2k + 1 in misere play, and the quickest win is the move
// to the lowest pair.

#include <algorithm>
#include <cmath>
#include <optional>
#include <utility>

#include <games/core/random.hpp>

namespace games::detail::wythoff_piles {

/// Holds five times the square of any pile of a match.
__extension__ using Wide = __int128;

inline Wide square_root(Wide n) {
  if (n == 0) return 0;
  auto root = static_cast<Wide>(std::sqrt(static_cast<double>(n)));
  root = (root + n / root) / 2;  // A step of Newton's method never ends below the answer.
  while (root * root > n) --root;
  return root;
}

/// floor(k phi), for the piles of a match. `BigTimesPhi` is the same for any size.
struct TimesPhi {
  Wide operator()(Wide k) const { return (k + square_root(5 * k * k)) / 2; }
};

template <class Int>
struct ColdPair {
  Int a;
  Int b;
  Int number;
};

/// The pair with `b - a == difference`.
template <class Int>
ColdPair<Int> pair_with_difference(const Int& difference, bool misere, const auto& times_phi) {
  if (misere && difference == 0) return {2, 2, 1};
  if (misere && difference == 1) return {0, 1, 0};
  const Int lower = times_phi(difference);
  return {lower, lower + difference, difference};
}

/// The pair with `a == pile`.
template <class Int>
ColdPair<Int> pair_with_pile(const Int& pile, bool misere, const auto& times_phi) {
  if (misere && pile == 2) return {2, 2, 1};
  if (misere && pile < 2) return {pile, 1 - pile, 0};
  if (pile == 0) return {0, 0, 0};
  const Int smaller = times_phi(pile) - pile;  // floor(pile / phi)
  if (times_phi(Int{smaller + 1}) == pile) return {pile, pile + smaller + 1, smaller + 1};
  return {pile, smaller, pile - smaller};
}

template <class Int>
ColdPair<Int> swapped(ColdPair<Int> pair) {
  std::swap(pair.a, pair.b);
  return pair;
}

/// The position itself if it is cold, or else the lowest cold pair one move away. Only the finished
/// misere game has neither.
template <class Int, class Phi = TimesPhi>
std::optional<ColdPair<Int>> nearest_cold(const Int& a, const Int& b, bool misere,
                                          const Phi& phi = {}) {
  std::optional<ColdPair<Int>> lowest;
  for (const auto& pair : {pair_with_pile(a, misere, phi), swapped(pair_with_pile(b, misere, phi)),
                           a <= b ? pair_with_difference(Int{b - a}, misere, phi)
                                  : swapped(pair_with_difference(Int{a - b}, misere, phi))}) {
    if (pair.a <= a && pair.b <= b && (!lowest || pair.number < lowest->number)) lowest = pair;
  }
  return lowest;
}

template <class Int, class Phi = TimesPhi>
bool is_cold_pair(const Int& a, const Int& b, bool misere, const Phi& phi = {}) {
  if (a > b) return is_cold_pair(b, a, misere, phi);
  return pair_with_difference(Int{b - a}, misere, phi).a == a;
}

}  // namespace games::detail::wythoff_piles
