#include "battleship/layouts/sampling.hpp"

#include <algorithm>
#include <cmath>
#include <limits>

#include <games/core/error.hpp>

#include "battleship/layouts/backtracking.hpp"
#include "battleship/layouts/layouts.hpp"

namespace games::detail::battleship {

/// Draws whole fleets until one fits, on a sea where nothing is required.
///
/// Rejection sampling: each ship picks an index below an upper bound on the placements left to it,
/// and the fleet starts again if that placement does not exist. So every layout has the same
/// chance, and the tighter the bounds, the fewer the tries.
class TrialAndError {
 public:
  explicit TrialAndError(const Partial& partial) : placed_(partial.placed()) {
    int width = 0;
    int height = 0;
    for (const int cell : partial.open()) {
      width = std::max(width, column_of(cell) + 1);
      height = std::max(height, row_of(cell) + 1);
    }
    // Each ship owns its cells and the water to their right and below.
    int unowned = (width + 1) * (height + 1);
    for (const ShipKind& kind : partial.kinds()) {
      if (kind.left == 0) continue;
      Kind& planned = kinds_.emplace_back(Kind{kind, {}, {}});
      planned.places.reserve(kind.placements.size());
      kind.placements.for_each_ship(kind.length, [&](const Cells& ship) {
        planned.places.push_back({ship, with_neighbours(ship)});
      });
      for (int i = 0; i < kind.left; ++i) {
        planned.bounds.push_back(
            std::clamp(most_places(unowned, kind.length), 1, kind.placements.size()));
        unowned -= padded_area(kind.length);
      }
    }
  }

  std::optional<Fleet> draw(std::uint64_t tries, Random& random, const Stop& stop) const {
    for (std::uint64_t tried = 1; tried <= tries; ++tried) {
      if (const auto fleet = try_once(random)) return fleet;
      if (tried % 4096 == 0) stop.check();
    }
    return std::nullopt;
  }

 private:
  struct Place {
    Cells ship;
    Cells closed;
  };

  struct Kind : ShipKind {
    std::vector<Place> places;
    std::vector<int> bounds;  ///< For each ship, a bound on the places left to it.
  };

  /// The most 2 x 2 squares among n cells is n - ceil(2 sqrt n) + 1, and the most pairs of
  /// neighbours among m is 2m - ceil(2 sqrt m). A longer ship has no more places than a pair.
  static int most_places(int unowned, int length) {
    const auto twice_root = [](int n) {
      return static_cast<int>(std::ceil(2 * std::sqrt(std::max(n, 0))));
    };
    const int squares = unowned - twice_root(unowned) + 1;
    return length == 1 ? squares : 2 * squares - twice_root(squares);
  }

  std::optional<Fleet> try_once(Random& random) const {
    Cells ships = placed_;
    Cells closed;
    for (const Kind& kind : kinds_) {
      for (const int bound : kind.bounds) {
        const auto index = static_cast<int>(random.below(bound));
        const Place* place = &kind.places[index];
        if (bound == std::ssize(kind.places)) {
          if (place->ship.intersects(closed)) return std::nullopt;
        } else {
          if (index >= places_left(kind, closed)) return std::nullopt;
          do {
            place = &random.pick(kind.places);
          } while (place->ship.intersects(closed));
        }
        ships |= place->ship;
        closed |= place->closed;
      }
    }
    return Fleet{ships};
  }

  static int places_left(const Kind& kind, const Cells& closed) {
    Cells across = closed;
    Cells down = closed;
    for (int i = 1; i < kind.length; ++i) {
      across |= across >> 1;
      down |= down >> max_side;
    }
    return (kind.placements[horizontal] - across).size() +
           (kind.length == 1 ? 0 : (kind.placements[vertical] - down).size());
  }

  Cells placed_;
  std::vector<Kind> kinds_;
};

namespace {

constexpr std::uint64_t few_tries = 4'000;
constexpr std::uint64_t many_tries = 1'000'000;

std::optional<Fleet> draw_from(const Layouts& layouts, Random& random) {
  const BigInt count = layouts.count();
  if (count == 0) return std::nullopt;
  return Fleet{layouts.at(random_below(count, random))};
}

/// One of a few dives, with chances by their weights: close to uniform.
std::optional<Fleet> best_of_dives(const Partial& partial, int dives, Random& random,
                                   const Stop& stop) {
  std::optional<Fleet> fleet;
  double total_weight = 0;
  for (int i = 0; i < dives; ++i) {
    if (i % 16 == 15) stop.check();
    const auto layout = dive_for_layout(partial, random);
    if (!layout) continue;
    total_weight += layout->weight;
    if (random.unit() * total_weight <= layout->weight) fleet = Fleet{layout->cells};
  }
  return fleet;
}

}  // namespace

FleetDrawer::FleetDrawer(const Clues& sea, const Stop& stop) {
  const auto partial = Partial::of(sea);
  if (!partial) return;
  const auto succeeds = [&](int times, std::uint64_t tries) {
    if (!partial->is_free()) return false;
    Random random(tries);
    auto rejection = std::make_shared<const TrialAndError>(*partial);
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
  if (!succeeds(8, few_tries) && !counts_within(default_counting_memory / 16) &&
      !succeeds(1, many_tries) && !counts_within(default_counting_memory / 2)) {
    throw TooLarge(
        "the ships may not fit: this sea is too crowded to place them by trial and error, and too "
        "large to count their layouts");
  }
  if (layouts_ && layouts_->count() == 0) layouts_.reset();
}

Fleet FleetDrawer::draw(Random& random, const Stop& stop) const {
  if (!fits()) throw Contradiction("the ships do not fit on this sea");
  if (layouts_) return *draw_from(*layouts_, random);
  return *rejection_->draw(std::numeric_limits<std::uint64_t>::max(), random, stop);
}

std::optional<Fleet> guess_fleet(const Clues& clues, Random& random, const Stop& stop) {
  const auto partial = Partial::of(clues);
  if (!partial) return std::nullopt;
  // No one method suits every sea, so each gets its turn, with ever more effort.
  constexpr std::size_t most_effort = std::size_t{1} << 20;
  for (std::size_t effort = 8;; effort = std::min(4 * effort, most_effort)) {
    std::optional<Fleet> fleet = best_of_dives(*partial, static_cast<int>(effort), random, stop);
    if (fleet) return fleet;
    const std::size_t memory = std::min(effort << 15, default_counting_memory);
    if (const auto layouts = sweep_layouts(*partial, memory, stop)) {
      return draw_from(*layouts, random);
    }
    const auto keep = [&](const Cells& layout) { return fleet = Fleet{layout}, false; };
    // In their plain order, ships are packed tightly, as a crowded sea needs.
    for (Random* order : {&random, static_cast<Random*>(nullptr)}) {
      if (list_layouts(*partial, 32 * effort, order, stop, keep) || fleet) return fleet;
    }
  }
}

}  // namespace games::detail::battleship
