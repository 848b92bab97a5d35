#include "battleship/layouts/counted_layouts.hpp"

#include <algorithm>
#include <limits>

#include "battleship/layouts/backtracking.hpp"
#include "battleship/layouts/sweep_graph.hpp"

namespace games::detail::battleship {

namespace {

class ListedLayouts final : public CountedLayouts {
 public:
  explicit ListedLayouts(std::vector<Cells> layouts) : layouts_(std::move(layouts)) {}

  BigInt count() const override { return layouts_.size(); }
  Cells at(const BigInt& rank) const override { return layouts_[static_cast<std::size_t>(rank)]; }

  void add_covering(std::vector<BigInt>& covering, const Stop&) const override {
    std::vector<std::size_t> counts(Cells::capacity);
    for (const Cells& layout : layouts_) {
      for (const int cell : layout) ++counts.at(cell);
    }
    for (int cell = 0; cell < Cells::capacity; ++cell) covering[cell] += counts[cell];
  }

  std::vector<Cells> stratified_sample(std::size_t most, Random& random,
                                       const Stop&) const override {
    std::vector<Cells> layouts = layouts_;
    random.shuffle(layouts);
    layouts.resize(std::min(most, layouts.size()));
    return layouts;
  }

 private:
  std::vector<Cells> layouts_;
};

/// Counts by backtracking; null if that takes more steps or memory.
std::unique_ptr<CountedLayouts> listed_layouts(const PartialLayout& partial, std::uint64_t steps,
                                               std::size_t memory, const Stop& stop) {
  std::vector<Cells> layouts;
  const bool finished = list_layouts(partial, steps, nullptr, stop, [&](const Cells& layout) {
    layouts.push_back(layout);
    return 3 * layouts.size() * sizeof(Cells) <= memory;  // Growing a vector triples its memory.
  });
  return finished ? std::make_unique<ListedLayouts>(std::move(layouts)) : nullptr;
}

/// Many tallies give the sweep many frontiers, but leave few layouts for backtracking to list.
bool suits_listing(const PartialLayout& partial) {
  constexpr int least_tallies = 12;
  constexpr double least_frontiers = 1e6;
  return std::ranges::count_if(partial.sums(), &Sum::is_tally) >= least_tallies &&
         SweepOrder(partial).frontiers > least_frontiers;
}

}  // namespace

std::unique_ptr<CountedLayouts> count_unsplit(const PartialLayout& partial, std::uint64_t steps,
                                              std::size_t memory, const Stop& stop) {
  if (suits_listing(partial)) {
    if (auto listed = listed_layouts(partial, steps, memory, stop)) return listed;
  }
  return sweep_layouts(partial, memory, stop);
}

BigInt random_below(const BigInt& bound, Random& random) {
  if (bound <= std::numeric_limits<std::uint64_t>::max()) {
    return random.below(static_cast<std::uint64_t>(bound));
  }
  const auto bits = static_cast<int>(msb(bound)) + 1;
  while (true) {
    BigInt drawn = 0;
    for (int left = bits; left > 0; left -= 64) {
      const int taken = std::min(left, 64);
      drawn = (drawn << taken) | (random.next() >> (64 - taken));
    }
    if (drawn < bound) return drawn;
  }
}

}  // namespace games::detail::battleship
