#pragma once

// Boost's square root takes quadratic time and cannot be interrupted, so this file uses Newton's
// method, with multiplications only.

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <cstdint>

#include <games/core/big_int.hpp>
#include <games/core/stop.hpp>

namespace games::detail::wythoff_piles {

/// floor(k phi), for a k of any size.
struct BigTimesPhi {
  Stop stop{};

  BigInt operator()(const BigInt& k) const {
    const std::size_t bits = bit_length(k) + guard_bits;
    BigInt root = product(k, scaled_sqrt5(bits)) >> bits;
    // The estimate of floor(k sqrt 5) may be off by one either way.
    BigInt excess = 5 * product(k, k) - product(root, root);
    for (; excess < 0; --root) excess += 2 * root - 1;
    for (; excess > 2 * root; ++root) excess -= 2 * root + 1;
    return (k + root) >> 1;
  }

 private:
  static constexpr std::size_t guard_bits = 8;
  static constexpr std::size_t exact_double_bits = 50;
  static constexpr std::size_t bits_between_stops = 1 << 16;

  static std::size_t bit_length(const BigInt& n) { return n == 0 ? 0 : msb(n) + 1; }

  /// Karatsuba multiplication, so that the stop is checked between products of under a millisecond.
  /// Neither factor may be negative.
  BigInt product(const BigInt& a, const BigInt& b) const {
    const std::size_t half = std::max(bit_length(a), bit_length(b)) / 2;
    if (2 * half <= bits_between_stops || a == 0 || b == 0) return a * b;
    stop.check();
    const BigInt a_high = a >> half;
    const BigInt b_high = b >> half;
    const BigInt a_low = a - (a_high << half);
    const BigInt b_low = b - (b_high << half);
    const BigInt high = product(a_high, b_high);
    const BigInt low = product(a_low, b_low);
    const BigInt middle = product(a_high + a_low, b_high + b_low) - high - low;
    return (((high << half) + middle) << half) + low;
  }

  /// sqrt(5) 2^bits, to within a few units. Each Newton step, s (15 - s^2) / 10, doubles the number
  /// of correct bits.
  BigInt scaled_sqrt5(std::size_t bits) const {
    if (bits <= exact_double_bits) {
      return static_cast<std::uint64_t>(std::ldexp(std::sqrt(5.0), static_cast<int>(bits)));
    }
    const std::size_t half = bits / 2 + guard_bits;
    const BigInt estimate = scaled_sqrt5(half);
    const BigInt factor = (BigInt(15) << (2 * half)) - product(estimate, estimate);
    return (product(estimate, factor) >> (3 * half - bits)) / 10;
  }
};

}  // namespace games::detail::wythoff_piles
