#pragma once

// A value network with one hidden layer. From counts that describe a position, it predicts the
// share of the closed cells that will be opened or filled. tuning/fit_paratrooper.cpp trains it by
// temporal-difference learning in self-play.

#include <algorithm>
#include <array>
#include <cmath>

#include "engines/paratrooper/position.hpp"

namespace games::detail::paratrooper_search {

/// The index of each group of inputs; the comments give their sizes. Ring n holds the closed cells
/// at distance n from the open ones.
enum Feature {
  noughts_to_play = 0,                      // 3: one-hot
  open_by_gain = noughts_to_play + 3,       // 5: open cells that open 1, 2, ... others
  two_step_reach = open_by_gain + 5,        // 4: the most closed cells within two steps of a cell
  ring_sizes = two_step_reach + 4,          // 3
  opened_by_few = ring_sizes + 3,           // 2: cells of ring 1 next to one, or two, open cells
  first_ring_by_gain = opened_by_few + 2,   // 5: cells of ring 1 next to 1, 2, ... of ring 2
  reachable_size = first_ring_by_gain + 5,  // 2: the square root of `reachable`, and its inverse
  feature_count = reachable_size + 2
};

struct NetworkInput {
  std::array<float, feature_count> features{};
  int reachable = 0;  ///< The closed cells, less those found to be cut off.
};

template <int Words>
NetworkInput encode(const BasicParatrooper<Words>& game, const Position<Words>& position,
                    int noughts_left) {
  using Cells = Bits<Words>;
  NetworkInput encoded;
  auto& features = encoded.features;
  features[noughts_to_play + noughts_left] = 4;

  std::array<Cells, 3> opened_by_more_than{};
  std::array<int, 4> reaches{};
  for (const int cell : position.open) {
    const Cells opened = game.neighbours(cell) & position.closed;
    if (opened.empty()) continue;
    ++features[open_by_gain + std::min(opened.size(), 5) - 1];
    opened_by_more_than[2] |= opened_by_more_than[1] & opened;
    opened_by_more_than[1] |= opened_by_more_than[0] & opened;
    opened_by_more_than[0] |= opened;
    int reach = (opened | (next_to(game, opened) & position.closed)).size();
    for (int& kept : reaches) reach = std::min(reach, std::exchange(kept, std::max(kept, reach)));
  }
  for (int i = 0; i < 4; ++i) features[two_step_reach + i] = reaches[i] * 0.25F;
  features[opened_by_few] = (opened_by_more_than[0] - opened_by_more_than[1]).size() * 0.5F;
  features[opened_by_few + 1] = (opened_by_more_than[1] - opened_by_more_than[2]).size() * 0.5F;

  const Cells first = opened_by_more_than[0];
  Cells second;
  for (const int cell : first) {
    const Cells beyond = (game.neighbours(cell) & position.closed) - first;
    if (!beyond.empty()) ++features[first_ring_by_gain + std::min(beyond.size(), 5) - 1];
    second |= beyond;
  }
  const Cells third = (next_to(game, second) & position.closed) - first - second;
  features[ring_sizes] = first.size() * 0.25F;
  features[ring_sizes + 1] = second.size() * 0.25F;
  features[ring_sizes + 2] = third.size() * 0.25F;

  encoded.reachable = (third.empty() ? first | second : position.closed).size();
  features[reachable_size] = std::sqrt(static_cast<float>(encoded.reachable)) * 0.5F;
  features[reachable_size + 1] = 4 / (1 + features[reachable_size]);
  return encoded;
}

struct MarginNetwork {
  static constexpr int width = 24;
  using Layer = std::array<float, width>;

  std::array<Layer, feature_count> input;
  Layer output;

  Layer hidden(const NetworkInput& encoded) const {
    Layer sums{};
    for (int feature = 0; feature < feature_count; ++feature) {
      for (int i = 0; i < width; ++i) sums[i] += encoded.features[feature] * input[feature][i];
    }
    for (float& sum : sums) sum = std::max(sum, 0.0F);
    return sums;
  }

  /// The output, from 0 to 1. The sigmoid is algebraic, because `std::exp` differs between standard
  /// libraries and seeded games must not.
  float predicted_share(const Layer& activations) const {
    float sum = 0;
    for (int i = 0; i < width; ++i) sum += activations[i] * output[i];
    return 0.5F + 0.5F * sum / std::sqrt(1 + sum * sum);
  }

  float predict(const NetworkInput& encoded) const {
    return predicted_share(hidden(encoded)) * static_cast<float>(encoded.reachable);
  }
};

extern const MarginNetwork network_for_any;
extern const MarginNetwork network_for_last;

}  // namespace games::detail::paratrooper_search
