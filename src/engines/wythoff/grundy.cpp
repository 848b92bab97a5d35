#include <algorithm>
#include <bit>
#include <vector>

#include <games/core/bits.hpp>
#include <games/core/error.hpp>
#include <games/core/text.hpp>
#include <games/engines/wythoff.hpp>

namespace games::detail::wythoff_piles {

namespace {

/// The Grundy values seen so far along one row, column or diagonal.
struct ValueSet {
  std::vector<std::uint64_t> words;
  std::size_t full_words = 0;

  void insert(int value) {
    words[value / 64] |= bit(value % 64);
    while (~words[full_words] == 0) ++full_words;
  }
};

/// The minimum excluded value of the union of three sets.
int mex(const ValueSet& x, const ValueSet& y, const ValueSet& z) {
  for (auto i = std::max({x.full_words, y.full_words, z.full_words});; ++i) {
    const std::uint64_t seen = x.words[i] | y.words[i] | z.words[i];
    if (~seen != 0) return static_cast<int>(64 * i) + std::countr_one(seen);
  }
}

}  // namespace

int grundy(std::uint64_t a, std::uint64_t b, const Stop& stop) {
  if (a > b) std::swap(a, b);
  if (b > max_grundy_pile) {
    throw TooLarge(concat("Grundy values are computed for piles of up to ", max_grundy_pile));
  }
  // No value exceeds the number of moves. The table is symmetric, so half of it is filled, and a
  // row shares its values with the column of the same number.
  const ValueSet none{std::vector<std::uint64_t>((2 * a + b) / 64 + 2)};
  std::vector<ValueSet> lines(b + 1, none);
  std::vector<ValueSet> diagonals(b + 1, none);
  int value = 0;
  for (std::uint64_t low = 0; low <= a; ++low) {
    stop.check();
    for (std::uint64_t high = low; high <= b; ++high) {
      value = mex(lines[low], lines[high], diagonals[high - low]);
      for (ValueSet* line : {&lines[low], &lines[high], &diagonals[high - low]})
        line->insert(value);
    }
  }
  return value;
}

}  // namespace games::detail::wythoff_piles
