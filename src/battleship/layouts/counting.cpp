#include "battleship/layouts/counting.hpp"

#include <algorithm>
#include <cmath>
#include <functional>

#include <games/core/error.hpp>
#include <games/core/text.hpp>

#include "battleship/layouts/counted_layouts.hpp"
#include "battleship/layouts/sweep_graph.hpp"

namespace games::detail::battleship {

namespace {

/// Splits the layouts into disjoint cases until each can be counted within the memory.
class CaseSplitter {
 public:
  using Visit = std::function<void(const CountedLayouts&)>;

  CaseSplitter(const Clues& clues, std::size_t memory, const Stop& stop, Visit visit)
      : clues_(clues), memory_(memory), stop_(stop), visit_(std::move(visit)) {}

  void run() {
    if (const auto partial = PartialLayout::of(clues_)) divide(*partial, 0);
  }

 private:
  static constexpr std::uint64_t listing_steps = 1'000'000;
  static constexpr int most_cells_to_split = 100;
  static constexpr int most_splits = 3;

  void divide(const PartialLayout& partial, int splits) {
    if (const auto layouts = count_unsplit(partial, listing_steps, memory_, stop_)) {
      return visit_(*layouts);
    }
    const Sum* sum = SweepOrder(partial).costliest;
    if (sum == nullptr || splits == most_splits || partial.open().size() > most_cells_to_split) {
      refuse();
    }
    split(partial, *sum, splits + 1);
  }

  /// Makes a case of each way to meet the sum.
  void split(const PartialLayout& partial, const Sum& sum, int splits) {
    const Cells cells = sum.area & partial.undecided();
    if (cells.empty()) return divide(partial, splits);
    PartialLayout with = partial;
    with.require(Cells::of(cells.first()));
    if (with.propagate()) split(with, sum, splits);
    PartialLayout without = partial;
    without.clear(Cells::of(cells.first()));
    if (without.propagate()) split(without, sum, splits);
  }

  [[noreturn]] void refuse() const {
    const bool in_megabytes = memory_ >= (1 << 20);
    throw TooLarge(concat("counting the layouts of ", clues_.ships.size(), " ships on this sea of ",
                          clues_.width, " by ", clues_.height, " takes more than ",
                          in_megabytes ? memory_ >> 20 : memory_, in_megabytes ? " MiB" : " bytes",
                          " of memory: too much of it is still unknown"));
  }

  const Clues& clues_;
  std::size_t memory_;
  const Stop& stop_;
  Visit visit_;
};

}  // namespace

double CellCounts::chance(int cell) const {
  if (covering[cell] == layouts) return 1;
  const double share = static_cast<double>(covering[cell]) / static_cast<double>(layouts);
  return std::min(share, std::nextafter(1.0, 0.0));
}

BigInt count_layouts(const Clues& clues, const Stop& stop, std::size_t memory) {
  BigInt count = 0;
  CaseSplitter(clues, memory, stop, [&](const CountedLayouts& part) {
    count += part.count();
  }).run();
  return count;
}

CellCounts count_by_cell(const Clues& clues, const Stop& stop, std::size_t memory) {
  CellCounts counts;
  CaseSplitter(clues, memory, stop, [&](const CountedLayouts& part) {
    counts.layouts += part.count();
    part.add_covering(counts.covering, stop);
  }).run();
  return counts;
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
  // Weighted reservoir sampling: each part replaces each sample with a chance equal to its share of
  // the layouts so far.
  CaseSplitter(clues, memory - count * sizeof(Fleet), stop, [&](const CountedLayouts& part) {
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
