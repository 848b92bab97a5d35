#include "battleship/layouts/markov_chain.hpp"

#include <algorithm>
#include <utility>

#include <games/rules/battleship/fleet.hpp>

#include "battleship/layouts/local_search.hpp"

namespace games::detail::battleship {

namespace {

constexpr std::int64_t moves_to_find_start = 500'000;
constexpr int gibbs_passes = 1000;

/// A uniformly random placement that touches none of the `others`. There must be one.
Cells random_free_place(const ShipKind& kind, const Cells& others, Random& random) {
  const Cells closed = with_neighbours(others);
  Placements free = kind.placements;
  for (const Direction direction : {horizontal, vertical}) {
    Cells blocked = closed;
    for (int i = 1; i < kind.length; ++i) blocked |= backward(blocked, direction);
    free[direction] -= blocked;
  }
  const auto rank = static_cast<int>(random.below(free.size()));
  const int across = free[horizontal].size();
  return rank < across ? ship_from(free[horizontal].nth(rank), horizontal, kind.length)
                       : ship_from(free[vertical].nth(rank - across), vertical, kind.length);
}

}  // namespace

MarkovChainSampler::MarkovChainSampler(PartialLayout partial, const Cells& known)
    : partial_(std::move(partial)), known_(known) {}

std::optional<MarkovChainSampler> MarkovChainSampler::of(const PartialLayout& partial,
                                                         const Stop& stop) {
  const auto known = LocalSearch(partial, 0).find(moves_to_find_start, stop);
  if (!known) return std::nullopt;
  return MarkovChainSampler(partial, *known);
}

Cells MarkovChainSampler::draw(Random& random, const Stop& stop) const {
  Cells layout =
      LocalSearch(partial_, random.next()).find(moves_to_find_start, stop).value_or(known_);
  std::vector<Cells> ships = Fleet{layout - partial_.placed()}.ships();
  for (int pass = 0; pass < gibbs_passes; ++pass) {
    if (pass % 128 == 0) stop.check();
    for (Cells& ship : ships) {
      const auto kind = std::ranges::find(partial_.kinds(), ship.size(), &ShipKind::length);
      layout -= ship;
      ship = random_free_place(*kind, layout, random);
      layout |= ship;
    }
  }
  return layout;
}

}  // namespace games::detail::battleship
