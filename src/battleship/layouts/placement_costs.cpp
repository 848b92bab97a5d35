#include "battleship/layouts/placement_costs.hpp"

#include <algorithm>
#include <bit>
#include <cstring>
#include <limits>

namespace games::detail::battleship {

namespace {

using CostVector [[gnu::vector_size(16)]] = std::int16_t;

constexpr int costs_per_vector = 8;
constexpr int most_placement_cost = 30'000;
constexpr std::int16_t forbidden_cost = std::numeric_limits<std::int16_t>::max();

static_assert(Prices::most_along + max_side * Prices::most_across +
                  2 * (max_side + 1) * Prices::most_block <=
              most_placement_cost);

CostVector load_costs(const std::int16_t* from) {
  CostVector costs;
  std::memcpy(&costs, from, sizeof costs);
  return costs;
}

void store_costs(std::int16_t* to, CostVector costs) { std::memcpy(to, &costs, sizeof costs); }

}  // namespace

PlacementCosts::PlacementCosts(const Placements& allowed, int length, int temperature,
                               Random& random)
    : length_(length) {
  floors_.fill(forbidden_cost);
  for (const Direction direction : {horizontal, vertical}) {
    for (const int start : allowed[direction]) {
      floors_[index_of({start, direction})] = std::numeric_limits<std::int16_t>::min();
      rows_[direction] = row_of(start) + 1;
    }
  }
  // An exponential distribution, in integers so that it is the same on every machine.
  for (std::int16_t& noise : noise_) {
    const int halvings = std::countr_zero(random.next());
    noise = temperature * halvings + static_cast<int>(random.below(temperature));
  }
}

void PlacementCosts::compute(const Prices& prices) {
  compute_horizontal(prices);
  compute_vertical(prices);
}

void PlacementCosts::compute_horizontal(const Prices& prices) {
  const int length = length_;
  const int rows = rows_[horizontal];
  for (int column = 0; column < max_side; column += costs_per_vector) {
    const auto blocks_in = [&](int row) {
      const std::int16_t* blocks = &prices.blocks[row * Prices::stride + column];
      CostVector sum = load_costs(blocks);
      for (int i = 1; i <= length; ++i) sum += load_costs(blocks + i);
      return sum;
    };
    CostVector crossed{};
    for (int i = 0; i < length; ++i) crossed += load_costs(&prices.across[vertical][column + i]);
    CostVector above = blocks_in(0);
    for (int row = 0; row < rows; ++row) {
      const CostVector below = blocks_in(row + 1);
      store_costs(&costs_[cell_at(row, column)],
                  crossed + above + below + prices.along[horizontal][row]);
      above = below;
    }
  }
}

void PlacementCosts::compute_vertical(const Prices& prices) {
  const int length = length_;
  const int rows = rows_[vertical];
  if (rows == 0) return;
  for (int column = 0; column < max_side; column += costs_per_vector) {
    const auto blocks_in = [&](int row) {
      const std::int16_t* blocks = &prices.blocks[row * Prices::stride + column];
      return load_costs(blocks) + load_costs(blocks + 1);
    };
    const Prices::Line& crossed = prices.across[horizontal];
    // A sliding window over the rows.
    CostVector sum = load_costs(&prices.along[vertical][column]) + blocks_in(0);
    for (int row = 0; row + 1 < length; ++row) sum += blocks_in(row + 1) + crossed[row];
    for (int row = 0; row < rows; ++row) {
      sum += blocks_in(row + length) + crossed[row + length - 1];
      store_costs(&costs_[index_of({cell_at(row, column), vertical})], sum);
      sum -= blocks_in(row) + crossed[row];
    }
  }
}

void PlacementCosts::add(Placement placement, int cost) {
  std::int16_t& total = costs_[index_of(placement)];
  total = std::clamp(total + cost, -most_placement_cost, most_placement_cost);
}

Placement PlacementCosts::choose(Random& random) const {
  const std::int16_t* noise = &noise_[random.below(noise_.size() - count)];
  // Each lane keeps its own minimum, and the index of the vector that held it.
  CostVector least = CostVector{} + forbidden_cost;
  CostVector where{};
  for (const Direction direction : {horizontal, vertical}) {
    const int begin = index_of({0, direction});
    const int end = begin + rows_[direction] * max_side;
    CostVector here = CostVector{} + static_cast<std::int16_t>(begin);
    for (int i = begin; i < end; i += costs_per_vector, here += costs_per_vector) {
      const CostVector noisy = load_costs(&costs_[i]) - load_costs(noise + i);
      const CostVector floor = load_costs(&floors_[i]);
      const CostVector cost = noisy > floor ? noisy : floor;
      where = cost < least ? here : where;
      least = cost < least ? cost : least;
    }
  }
  int best = std::numeric_limits<int>::max();
  for (int lane = 0; lane < costs_per_vector; ++lane) {
    best = std::min(best, (least[lane] + forbidden_cost) * count + where[lane] + lane);
  }
  const int index = best % count;
  return {index % Cells::capacity, static_cast<Direction>(index / Cells::capacity)};
}

}  // namespace games::detail::battleship
