#include <numeric>

#include <games/core/text.hpp>
#include <games/rules/wythoff/encoding.hpp>

namespace games {

namespace {

void check_limit(std::uint64_t pile) {
  if (pile > Encoding<Wythoff>::max_pile) {
    throw TooLarge(detail::concat("a pile of ", pile, " is too large to number: the limit is ",
                                  Encoding<Wythoff>::max_pile, " stones"));
  }
}

}  // namespace

Encoding<Wythoff>::Encoding(const Wythoff& game) {
  const std::uint64_t larger = std::ranges::max(game.options().piles);
  check_limit(larger);
  length_ = std::max(1, static_cast<int>(larger));
}

void Encoding<Wythoff>::observe(const Wythoff::State& state, Player /*player*/,
                                std::span<std::int8_t> planes) const {
  if (const auto larger = std::max(state.a, state.b); larger > planes.size() / 2) {
    check_limit(larger);
    throw InvalidOption(detail::concat("the option piles numbers moves of up to ", length_,
                                       " stones, but this position has a pile of ", larger));
  }
  std::fill_n(planes.begin(), state.a, 1);
  std::fill_n(planes.begin() + length_, state.b, 1);
}

std::vector<Symmetry> Encoding<Wythoff>::symmetries() const {
  Symmetry same{std::vector<int>(2 * length_), std::vector<int>(3 * length_)};
  std::iota(same.observation.begin(), same.observation.end(), 0);
  std::iota(same.actions.begin(), same.actions.end(), 0);
  Symmetry swapped = same;
  for (auto* order : {&swapped.observation, &swapped.actions}) {
    std::swap_ranges(order->begin(), order->begin() + length_, order->begin() + length_);
  }
  return {same, swapped};
}

}  // namespace games
