#include "battleship/layouts/sampling.hpp"

#include <algorithm>
#include <cmath>
#include <limits>

#include <games/core/error.hpp>

#include "battleship/cell_vectors.hpp"
#include "battleship/layouts/backtracking.hpp"
#include "battleship/layouts/counted_layouts.hpp"
#include "battleship/layouts/markov_chain.hpp"

namespace games::detail::battleship {

/// Rejection sampling, for a sea with no required cell or unmet sum. Each ship picks an index below
/// an upper bound on the placements left to it, and the fleet starts again if that placement does
/// not exist. So every layout has the same chance, and the tighter the bounds, the fewer the tries.
class RejectionSampler {
 public:
  explicit RejectionSampler(const PartialLayout& partial) : placed_(partial.placed()) {
    int width = 0;
    int height = 0;
    for (const int cell : partial.open()) {
      width = std::max(width, column_of(cell) + 1);
      height = std::max(height, row_of(cell) + 1);
    }
    // The area of the padded sea that earlier ships have not taken.
    int free_area = (width + 1) * (height + 1);
    for (const ShipKind& kind : partial.kinds()) {
      if (kind.left == 0) continue;
      Kind& planned = kinds_.emplace_back(Kind{kind, {}, {}});
      planned.places.reserve(kind.placements.size());
      kind.placements.for_each_ship(kind.length, [&](const Cells& ship) {
        planned.places.push_back({CellVectors::of(ship), CellVectors::of(with_neighbours(ship))});
      });
      for (int i = 0; i < kind.left; ++i) {
        planned.bounds.push_back(
            std::clamp(most_places(free_area, kind.length), 1, kind.placements.size()));
        free_area -= padded_area(kind.length);
      }
    }
  }

  [[gnu::flatten]] std::optional<Fleet> draw(std::uint64_t tries, Random& random,
                                             const Stop& stop) const {
    Random local = random;  // A copy stays in registers.
    std::optional<Fleet> fleet;
    for (std::uint64_t tried = 1; !fleet && tried <= tries; ++tried) {
      fleet = try_once(local);
      if (tried % 4096 == 0) stop.check();
    }
    random = local;
    return fleet;
  }

 private:
  struct Place {
    CellVectors ship;
    CellVectors closed;  ///< The ship and its neighbours.
  };

  struct Kind : ShipKind {
    std::vector<Place> places;
    std::vector<int> bounds;  ///< For each ship, a bound on the places left to it.
  };

  /// An upper bound on a ship's placements in this much padded area. A ship of one cell takes a
  /// square of four, and n cells hold at most n - ceil(2 sqrt n) + 1 such squares. A ship of two
  /// takes two adjacent squares, and m squares hold at most 2m - ceil(2 sqrt m) such pairs. A
  /// longer ship has no more placements than a ship of two.
  static int most_places(int free_area, int length) {
    const auto twice_root = [](int n) {
      return static_cast<int>(std::ceil(2 * std::sqrt(std::max(n, 0))));
    };
    const int squares = free_area - twice_root(free_area) + 1;
    return length == 1 ? squares : 2 * squares - twice_root(squares);
  }

  std::optional<Fleet> try_once(Random& random) const {
    CellVectors ships = CellVectors::of(placed_);
    CellVectors closed;
    for (const Kind& kind : kinds_) {
      for (const int bound : kind.bounds) {
        const auto index = static_cast<int>(random.below(bound));
        const Place* place = &kind.places[index];
        if (bound == std::ssize(kind.places)) {
          if (!(place->ship & closed).empty()) return std::nullopt;
        } else {
          if (index >= places_left(kind, closed)) return std::nullopt;
          do {
            place = &random.pick(kind.places);
          } while (!(place->ship & closed).empty());
        }
        ships = ships | place->ship;
        closed = closed | place->closed;
      }
    }
    return Fleet{ships.cells()};
  }

  static int places_left(const Kind& kind, const CellVectors& closed) {
    CellVectors across = closed;
    CellVectors down = closed;
    for (int i = 1; i < kind.length; ++i) {
      across = across | across.left();
      down = down | down.up();
    }
    return (CellVectors::of(kind.placements[horizontal]) - across).size() +
           (kind.length == 1 ? 0 : (CellVectors::of(kind.placements[vertical]) - down).size());
  }

  Cells placed_;
  std::vector<Kind> kinds_;
};

namespace {

constexpr std::uint64_t few_tries = 4'000;
constexpr std::uint64_t many_tries = 1'000'000;

std::optional<Fleet> draw_from(const CountedLayouts& layouts, Random& random) {
  const BigInt count = layouts.count();
  if (count == 0) return std::nullopt;
  return Fleet{layouts.at(random_below(count, random))};
}

/// Sampling-importance-resampling: picks one of a few samples by weight, which is close to uniform.
std::optional<Fleet> resample_one(const PartialLayout& partial, int tries, Random& random,
                                  const Stop& stop) {
  std::optional<Fleet> fleet;
  double total_weight = 0;
  for (int i = 0; i < tries; ++i) {
    if (i % 16 == 15) stop.check();
    const auto layout = importance_sample(partial, random);
    if (!layout) continue;
    total_weight += layout->weight;
    if (random.unit() * total_weight <= layout->weight) fleet = Fleet{layout->cells};
  }
  return fleet;
}

}  // namespace

FleetSampler::FleetSampler(const Clues& sea, const Stop& stop) {
  const auto partial = PartialLayout::of(sea);
  if (!partial) return;
  const auto succeeds = [&](int times, std::uint64_t tries) {
    if (!partial->is_unconstrained()) return false;
    Random random(tries);
    auto rejection = std::make_shared<const RejectionSampler>(*partial);
    for (int i = 0; i < times; ++i) {
      if (!rejection->draw(tries, random, stop)) return false;
    }
    rejection_ = std::move(rejection);
    return true;
  };
  const auto counts_within = [&](std::size_t memory) {
    layouts_ = sweep_layouts(*partial, memory, stop);
    return layouts_ != nullptr;
  };
  const auto starts_chain = [&] {
    if (!partial->is_unconstrained()) return false;
    auto chain = MarkovChainSampler::of(*partial, stop);
    if (chain) chain_ = std::make_shared<const MarkovChainSampler>(*std::move(chain));
    return chain_ != nullptr;
  };
  if (!succeeds(8, few_tries) && !counts_within(default_counting_memory / 16) &&
      !succeeds(1, many_tries) && !counts_within(default_counting_memory / 2) && !starts_chain()) {
    throw TooLarge(
        "the ships may not fit: this sea is too crowded to place them by search, and too "
        "large to count their layouts");
  }
  if (layouts_ && layouts_->count() == 0) layouts_.reset();
}

Fleet FleetSampler::draw(Random& random, const Stop& stop) const {
  if (!fits()) throw Contradiction("the ships do not fit on this sea");
  if (layouts_) return *draw_from(*layouts_, random);
  if (chain_) return Fleet{chain_->draw(random, stop)};
  return *rejection_->draw(std::numeric_limits<std::uint64_t>::max(), random, stop);
}

std::optional<Fleet> guess_fleet(const Clues& clues, Random& random, const Stop& stop) {
  const auto partial = PartialLayout::of(clues);
  if (!partial) return std::nullopt;
  // No one method suits every sea, so they take turns, with four times the effort in each round.
  constexpr std::size_t most_effort = std::size_t{1} << 20;
  for (std::size_t effort = 8;; effort = std::min(4 * effort, most_effort)) {
    std::optional<Fleet> fleet = resample_one(*partial, static_cast<int>(effort), random, stop);
    if (fleet) return fleet;
    const std::size_t memory = std::min(effort << 15, default_counting_memory);
    if (const auto layouts = sweep_layouts(*partial, memory, stop)) {
      return draw_from(*layouts, random);
    }
    const auto keep = [&](const Cells& layout) { return fleet = Fleet{layout}, false; };
    // Random order first. The fixed order packs ships tightly, which a crowded sea needs.
    for (Random* order : {&random, static_cast<Random*>(nullptr)}) {
      if (list_layouts(*partial, 32 * effort, order, stop, keep) || fleet) return fleet;
    }
  }
}

}  // namespace games::detail::battleship
