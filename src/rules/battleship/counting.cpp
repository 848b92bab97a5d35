#include <algorithm>
#include <cmath>
#include <functional>

#include <games/core/error.hpp>
#include <games/core/text.hpp>
#include <games/rules/battleship/counting.hpp>

#include "rules/battleship/backtracking.hpp"
#include "rules/battleship/layouts.hpp"
#include "rules/battleship/sweep_graph.hpp"

namespace games::detail::battleship {

namespace {

class ListedLayouts final : public Layouts {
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

  std::vector<Cells> spread(std::size_t most, Random& random, const Stop&) const override {
    std::vector<Cells> layouts = layouts_;
    random.shuffle(layouts);
    layouts.resize(std::min(most, layouts.size()));
    return layouts;
  }

 private:
  std::vector<Cells> layouts_;
};

/// Counts by backtracking; null if that takes more steps or memory.
std::unique_ptr<Layouts> listed_layouts(const Partial& partial, std::uint64_t steps,
                                        std::size_t memory, const Stop& stop) {
  std::vector<Cells> layouts;
  const bool finished = list_layouts(partial, steps, nullptr, stop, [&](const Cells& layout) {
    layouts.push_back(layout);
    return 3 * layouts.size() * sizeof(Cells) <= memory;  // A vector that grows holds two copies.
  });
  return finished ? std::make_unique<ListedLayouts>(std::move(layouts)) : nullptr;
}

/// Divides the layouts into parts that can each be counted within the memory.
class Divider {
 public:
  using Visit = std::function<void(const Layouts&)>;

  Divider(const Clues& clues, std::size_t memory, const Stop& stop, Visit visit)
      : clues_(clues), memory_(memory), stop_(stop), visit_(std::move(visit)) {}

  void run() {
    if (const auto partial = Partial::of(clues_)) divide(*partial, 0);
  }

 private:
  static constexpr int most_cells_to_split = 100;
  static constexpr int most_splits = 3;

  void divide(const Partial& partial, int splits) {
    const SweepOrder order(partial);
    std::unique_ptr<Layouts> layouts;
    if (order.frontiers > 1e7 && partial.quotas().size() >= 12) {
      layouts = listed_layouts(partial, 300'000, memory_, stop_);
    }
    if (!layouts) layouts = sweep_layouts(partial, memory_, stop_);
    if (layouts) {
      visit_(*layouts);
    } else if (order.costliest != nullptr && splits < most_splits &&
               partial.open().size() <= most_cells_to_split) {
      split(partial, *order.costliest, splits + 1);
    } else {
      refuse();
    }
  }

  /// Takes each way of meeting the quota in turn.
  void split(const Partial& partial, const Quota& quota, int splits) {
    const Cells cells = quota.cells & partial.undecided();
    if (cells.empty()) return divide(partial, splits);
    Partial with = partial;
    with.require(Cells::of(cells.first()));
    if (with.settle()) split(with, quota, splits);
    Partial without = partial;
    without.clear(Cells::of(cells.first()));
    if (without.settle()) split(without, quota, splits);
  }

  [[noreturn]] void refuse() const {
    const bool in_megabytes = memory_ >= (1 << 20);
    throw TooLarge(concat("counting the layouts of ", clues_.ships.size(), " ships on this sea of ",
                          clues_.width, " by ", clues_.height, " takes more than ",
                          in_megabytes ? memory_ >> 20 : memory_, in_megabytes ? " MB" : " bytes",
                          " of memory: too much of it is still unknown"));
  }

  const Clues& clues_;
  std::size_t memory_;
  const Stop& stop_;
  Visit visit_;
};

}  // namespace

double Census::chance(int cell) const {
  if (covering[cell] == layouts) return 1;
  const double share = static_cast<double>(covering[cell]) / static_cast<double>(layouts);
  return std::min(share, std::nextafter(1.0, 0.0));
}

BigInt count_layouts(const Clues& clues, const Stop& stop, std::size_t memory) {
  BigInt count = 0;
  Divider(clues, memory, stop, [&](const Layouts& part) { count += part.count(); }).run();
  return count;
}

Census take_census(const Clues& clues, const Stop& stop, std::size_t memory) {
  Census census;
  Divider(clues, memory, stop, [&](const Layouts& part) {
    census.layouts += part.count();
    part.add_covering(census.covering, stop);
  }).run();
  return census;
}

std::vector<Fleet> sample_layouts(const Clues& clues, std::size_t count, Random& random,
                                  const Stop& stop, std::size_t memory) {
  if (count > memory / sizeof(Fleet)) {
    throw TooLarge(
        concat("at most ", memory / sizeof(Fleet), " layouts fit in memory, not ", count));
  }
  std::vector<Fleet> fleets;
  fleets.reserve(count);
  BigInt seen = 0;
  // Each part takes over each draw with the chance of its share of the layouts so far.
  Divider(clues, memory - count * sizeof(Fleet), stop, [&](const Layouts& part) {
    const BigInt share = part.count();
    if (share == 0) return;
    seen += share;
    for (std::size_t i = 0; i < count; ++i) {
      if (i % 256 == 0) stop.check();
      if (i == fleets.size()) fleets.emplace_back();
      const BigInt rank = random_below(seen, random);
      if (rank < share) fleets[i].cells = part.at(rank);
    }
  }).run();
  return fleets;
}

}  // namespace games::detail::battleship
