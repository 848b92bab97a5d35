#include "battleship/layouts/counting.hpp"

#include <algorithm>
#include <cmath>
#include <functional>

#include <games/core/error.hpp>
#include <games/core/text.hpp>

#include "battleship/layouts/layouts.hpp"
#include "battleship/layouts/sweep_graph.hpp"

namespace games::detail::battleship {

namespace {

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
  static constexpr std::uint64_t listing_steps = 1'000'000;
  static constexpr int most_cells_to_split = 100;
  static constexpr int most_splits = 3;

  void divide(const Partial& partial, int splits) {
    if (const auto layouts = count_whole(partial, listing_steps, memory_, stop_)) {
      return visit_(*layouts);
    }
    const Sum* sum = SweepOrder(partial).costliest;
    if (sum == nullptr || splits == most_splits || partial.open().size() > most_cells_to_split) {
      refuse();
    }
    split(partial, *sum, splits + 1);
  }

  /// Takes each way of meeting the quota in turn.
  void split(const Partial& partial, const Sum& sum, int splits) {
    const Cells cells = sum.area & partial.undecided();
    if (cells.empty()) return divide(partial, splits);
    Partial with = partial;
    with.require(Cells::of(cells.first()));
    if (with.propagate()) split(with, sum, splits);
    Partial without = partial;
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
