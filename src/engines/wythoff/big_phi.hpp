#pragma once

// Boost's square root takes quadratic time and cannot be stopped, so this uses only products.

#include <algorithm>
#include <cstddef>

#include <games/core/big_int.hpp>
#include <games/core/stop.hpp>

namespace games::detail::wythoff_piles {

/// floor(k phi), for a k of any size.
struct BigTimesPhi {
  Stop stop{};

  BigInt operator()(const BigInt& k) const {
    const std::size_t bits = bits_of(k) + guard_bits;
    BigInt root = product(k, root_five(bits)) >> bits;
    // The guess at floor(k sqrt 5) may be out by one either way.
    BigInt excess = 5 * product(k, k) - product(root, root);
    for (; excess < 0; --root) excess += 2 * root - 1;
    for (; excess > 2 * root; ++root) excess -= 2 * root + 1;
    return (k + root) >> 1;
  }

 private:
  static constexpr std::size_t guard_bits = 8;
  static constexpr std::size_t bits_between_stops = 1 << 16;

  static std::size_t bits_of(const BigInt& n) { return n == 0 ? 0 : msb(n) + 1; }

  /// Karatsuba's method, down to pieces that take under a millisecond. Neither may be negative.
  BigInt product(const BigInt& a, const BigInt& b) const {
    const std::size_t half = std::max(bits_of(a), bits_of(b)) / 2;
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

  /// Within a few units of sqrt(5) 2^bits. The step s (15 - s^2) / 10 doubles the bits that are
  /// right.
  BigInt root_five(std::size_t bits) const {
    if (bits <= 256) return sqrt(BigInt(5) << (2 * bits));
    const std::size_t half = bits / 2 + guard_bits;
    const BigInt rough = root_five(half);
    const BigInt factor = (BigInt(15) << (2 * half)) - product(rough, rough);
    return (product(rough, factor) >> (3 * half - bits)) / 10;
  }
};

}  // namespace games::detail::wythoff_piles
