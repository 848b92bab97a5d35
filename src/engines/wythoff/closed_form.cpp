#include <games/core/error.hpp>
#include <games/engines/wythoff/big.hpp>

#include "engines/wythoff/big_phi.hpp"
#include "engines/wythoff/p_positions.hpp"

namespace games {

namespace detail::wythoff_piles {

namespace {

template <class Int>
std::optional<std::pair<Int, Int>> stones_to_take(const Int& a, const Int& b, bool misere,
                                                  const auto& phi) {
  const auto target = nearest_p_position(a, b, misere, phi);
  if (!target || (target->a == a && target->b == b)) return std::nullopt;
  return std::pair<Int, Int>{a - target->a, b - target->b};
}

template <class Int>
std::optional<Wythoff::Move> best_move_in_64_bits(const Int& a, const Int& b, bool misere,
                                                  const auto& phi) {
  const auto taken = stones_to_take(a, b, misere, phi);
  if (!taken) return std::nullopt;
  return Wythoff::Move{static_cast<std::uint64_t>(taken->first),
                       static_cast<std::uint64_t>(taken->second)};
}

bool within_max_pile(std::uint64_t a, std::uint64_t b) {
  return std::max(a, b) <= wythoff::max_pile;
}

void check_signs(const BigInt& a, const BigInt& b) {
  if (a < 0 || b < 0) raise_negative_pile();
}

}  // namespace

void raise_negative_pile() { throw InvalidOption("a pile cannot be negative"); }

bool is_cold(std::uint64_t a, std::uint64_t b, bool misere) {
  return within_max_pile(a, b) ? is_p_position<Wide>(a, b, misere)
                               : is_p_position<BigInt>(a, b, misere, BigTimesPhi{});
}

std::optional<Wythoff::Move> best_move(std::uint64_t a, std::uint64_t b, bool misere) {
  return within_max_pile(a, b) ? best_move_in_64_bits<Wide>(a, b, misere, TimesPhi{})
                               : best_move_in_64_bits<BigInt>(a, b, misere, BigTimesPhi{});
}

}  // namespace detail::wythoff_piles

namespace wythoff {

namespace piles = detail::wythoff_piles;

bool is_cold(const BigInt& a, const BigInt& b, bool misere, const Stop& stop) {
  piles::check_signs(a, b);
  return piles::is_p_position(a, b, misere, piles::BigTimesPhi{stop});
}

std::optional<BigMove> best_move(const BigInt& a, const BigInt& b, bool misere, const Stop& stop) {
  piles::check_signs(a, b);
  auto taken = piles::stones_to_take(a, b, misere, piles::BigTimesPhi{stop});
  if (!taken) return std::nullopt;
  return BigMove{std::move(taken->first), std::move(taken->second)};
}

int grundy(const BigInt& a, const BigInt& b, const Stop& stop) {
  piles::check_signs(a, b);
  const BigInt too_large = piles::max_grundy_pile + 1;
  return piles::grundy(static_cast<std::uint64_t>(std::min(a, too_large)),
                       static_cast<std::uint64_t>(std::min(b, too_large)), stop);
}

}  // namespace wythoff

}  // namespace games
