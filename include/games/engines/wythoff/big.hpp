#pragma once

// The functions of <games/engines/wythoff.hpp>, for piles of any size.

#include <optional>

#include <games/core/big_int.hpp>
#include <games/engines/wythoff.hpp>

namespace games::wythoff {

/// The stones taken from each pile.
struct BigMove {
  BigInt a;
  BigInt b;

  bool operator==(const BigMove&) const = default;
};

bool is_cold(const BigInt& a, const BigInt& b, bool misere = false, const Stop& stop = {});
std::optional<BigMove> best_move(const BigInt& a, const BigInt& b, bool misere = false,
                                 const Stop& stop = {});
int grundy(const BigInt& a, const BigInt& b, const Stop& stop = {});

}  // namespace games::wythoff
