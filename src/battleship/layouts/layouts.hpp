#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <vector>

#include <games/core/random.hpp>
#include <games/core/stop.hpp>

#include "battleship/layouts/counting.hpp"
#include "battleship/layouts/partial.hpp"

namespace games::detail::battleship {

/// A set of layouts that has been counted, and so numbered from 0.
class Layouts {
 public:
  virtual ~Layouts() = default;

  virtual BigInt count() const = 0;
  virtual Cells at(const BigInt& rank) const = 0;

  /// Adds to each cell's total the layouts that cover it.
  virtual void add_covering(std::vector<BigInt>& covering, const Stop& stop) const = 0;

  /// All of them if there are at most `most`; or else one from each of `most` equal stretches,
  /// which is a fairer sample than independent draws.
  virtual std::vector<Cells> spread(std::size_t most, Random& random, const Stop& stop) const = 0;
};

/// Counts by the sweep; null if that takes more than `memory` bytes.
std::unique_ptr<Layouts> sweep_layouts(const Partial& partial, std::size_t memory,
                                       const Stop& stop);

/// Counts by whichever suits the clues: the sweep, or at most `steps` of backtracking.
std::unique_ptr<Layouts> count_whole(const Partial& partial, std::uint64_t steps,
                                     std::size_t memory, const Stop& stop);

/// Exactly uniform in [0, bound).
BigInt random_below(const BigInt& bound, Random& random);

}  // namespace games::detail::battleship
