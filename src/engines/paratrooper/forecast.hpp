#pragma once

// How many dark cells will the guards lose? A network of one hidden layer guesses the share, from
// counts that describe the front. tuning/fit_paratrooper.cpp fits it by self-play.

#include <algorithm>
#include <array>
#include <cmath>

#include "engines/paratrooper/front.hpp"

namespace games::detail::paratrooper_search {

/// The inputs. The dark cells lie in rings, by their distance from the open ones.
enum Feature {
  noughts_due = 0,                 // 3: one of them is set
  open_by_gain = noughts_due + 3,  // 5: open cells that light 1, 2, ... dark ones
  widest = open_by_gain + 5,       // 4: the most dark cells within two steps of one open cell
  ring_sizes = widest + 4,         // 3
  lit_by_few = ring_sizes + 3,     // 2: cells of the first ring next to one, or two, open cells
  first_ring_by_gain = lit_by_few + 2,  // 5: its cells next to 1, 2, ... cells of the second
  room = first_ring_by_gain + 5,        // 2: the root of the dark cells at stake, and its inverse
  feature_count = room + 2
};

struct Description {
  std::array<float, feature_count> features{};
  int at_stake = 0;  ///< The dark cells, less those seen to be walled off.
};

template <int Words>
Description describe(const BasicParatrooper<Words>& game, const Front<Words>& front,
                     int noughts_left) {
  using Cells = Bits<Words>;
  Description description;
  auto& features = description.features;
  features[noughts_due + noughts_left] = 4;

  std::array<Cells, 3> lit_by_more_than{};
  std::array<int, 4> spans{};
  for (const int cell : front.open) {
    const Cells lit = game.neighbours(cell) & front.dark;
    if (lit.empty()) continue;
    ++features[open_by_gain + std::min(lit.size(), 5) - 1];
    lit_by_more_than[2] |= lit_by_more_than[1] & lit;
    lit_by_more_than[1] |= lit_by_more_than[0] & lit;
    lit_by_more_than[0] |= lit;
    int span = (lit | (next_to(game, lit) & front.dark)).size();
    for (int& kept : spans) span = std::min(span, std::exchange(kept, std::max(kept, span)));
  }
  for (int i = 0; i < 4; ++i) features[widest + i] = spans[i] * 0.25F;
  features[lit_by_few] = (lit_by_more_than[0] - lit_by_more_than[1]).size() * 0.5F;
  features[lit_by_few + 1] = (lit_by_more_than[1] - lit_by_more_than[2]).size() * 0.5F;

  const Cells first = lit_by_more_than[0];
  Cells second;
  for (const int cell : first) {
    const Cells beyond = (game.neighbours(cell) & front.dark) - first;
    if (!beyond.empty()) ++features[first_ring_by_gain + std::min(beyond.size(), 5) - 1];
    second |= beyond;
  }
  const Cells third = (next_to(game, second) & front.dark) - first - second;
  features[ring_sizes] = first.size() * 0.25F;
  features[ring_sizes + 1] = second.size() * 0.25F;
  features[ring_sizes + 2] = third.size() * 0.25F;

  description.at_stake = (third.empty() ? first | second : front.dark).size();
  features[room] = std::sqrt(static_cast<float>(description.at_stake)) * 0.5F;
  features[room + 1] = 4 / (1 + features[room]);
  return description;
}

struct ForecastNetwork {
  static constexpr int width = 24;
  using Layer = std::array<float, width>;

  std::array<Layer, feature_count> input;
  Layer output;

  Layer hidden(const Description& description) const {
    Layer sums{};
    for (int feature = 0; feature < feature_count; ++feature) {
      for (int i = 0; i < width; ++i) sums[i] += description.features[feature] * input[feature][i];
    }
    for (float& sum : sums) sum = std::max(sum, 0.0F);
    return sums;
  }

  /// From 0 to 1. No `exp`: that differs between libraries, and a seed must not.
  float share(const Layer& active) const {
    float sum = 0;
    for (int i = 0; i < width; ++i) sum += active[i] * output[i];
    return 0.5F + 0.5F * sum / std::sqrt(1 + sum * sum);
  }

  float forecast(const Description& description) const {
    return share(hidden(description)) * static_cast<float>(description.at_stake);
  }
};

extern const ForecastNetwork spreading_network;
extern const ForecastNetwork walking_network;

}  // namespace games::detail::paratrooper_search
