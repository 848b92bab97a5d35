#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <vector>

#include <games/core/random.hpp>
#include <games/core/stop.hpp>

#include "battleship/layouts/counting.hpp"
#include "battleship/layouts/partial_layout.hpp"

namespace games::detail::battleship {

/// A set of layouts that has been counted, so that each has a rank from 0.
class CountedLayouts {
 public:
  virtual ~CountedLayouts() = default;

  virtual BigInt count() const = 0;
  virtual Cells at(const BigInt& rank) const = 0;

  /// Adds to each cell's total the layouts that cover it.
  virtual void add_covering(std::vector<BigInt>& covering, const Stop& stop) const = 0;

  /// All the layouts if there are at most `most`; or else a random one from each of `most` equal
  /// ranges of ranks. That has less variance than independent samples.
  virtual std::vector<Cells> stratified_sample(std::size_t most, Random& random,
                                               const Stop& stop) const = 0;
};

/// Counts by the sweep of sweep_graph.hpp; null if that takes more than `memory` bytes.
std::unique_ptr<CountedLayouts> sweep_layouts(const PartialLayout& partial, std::size_t memory,
                                              const Stop& stop);

/// Counts by the sweep, or by at most `steps` of backtracking where that suits the clues better;
/// null if the memory is too small.
std::unique_ptr<CountedLayouts> count_unsplit(const PartialLayout& partial, std::uint64_t steps,
                                              std::size_t memory, const Stop& stop);

/// Exactly uniform in [0, bound).
BigInt random_below(const BigInt& bound, Random& random);

}  // namespace games::detail::battleship
