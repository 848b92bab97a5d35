#pragma once

#include <bit>
#include <cstdint>
#include <span>
#include <vector>

#include "search/placements.hpp"

namespace games::detail {

/// A move table: the slots that one slide leads to from each orbit's representative, on an
/// otherwise empty board. Slides are reversible, so it also gives the predecessors (unmoves).
class Slides {
 public:
  Slides(const Placements& placements, const Stop& stop) {
    constexpr int max_neighbours = 8;
    slots_.reserve(placements.orbits() * max_neighbours *
                   std::popcount(placements.representative(0)));
    for (std::size_t orbit = 0; orbit < placements.orbits(); ++orbit) {
      // The first check comes late, so that a small board is finished under any time limit.
      if ((orbit + 1) % (1 << 11) == 0) stop.check();
      const std::uint64_t set = placements.representative(orbit);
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
