#pragma once

#include <bit>
#include <cstdint>
#include <span>
#include <vector>

#include "search/placements.hpp"

namespace games::detail {

/// The slots that one slide leads to from each orbit's least member, on an otherwise empty board.
/// A slide can be taken back, so these also name the orbits that lead here.
class Slides {
 public:
  Slides(const Placements& placements, const Stop& stop) {
    constexpr int most_neighbours = 8;
    slots_.reserve(placements.orbits() * most_neighbours * std::popcount(placements.least(0)));
    for (std::size_t orbit = 0; orbit < placements.orbits(); ++orbit) {
      // A small board is never stopped here, so that even the shortest of runs gets past this.
      if ((orbit + 1) % (1 << 11) == 0) stop.check();
      const std::uint64_t set = placements.least(orbit);
      for (std::uint64_t pieces = set; pieces != 0;) {
        const int from = pop_lowest(pieces);
        for (std::uint64_t targets = placements.board().neighbours[from] & ~set; targets != 0;) {
          slots_.push_back(placements.slot_of(set ^ bit(from) ^ bit(pop_lowest(targets))));
        }
      }
      starts_.push_back(static_cast<std::uint32_t>(slots_.size()));
    }
  }

  std::span<const std::uint32_t> from(std::size_t orbit) const {
    return {slots_.data() + starts_[orbit], slots_.data() + starts_[orbit + 1]};
  }

 private:
  std::vector<std::uint32_t> starts_{0};
  std::vector<std::uint32_t> slots_;
};

}  // namespace games::detail
