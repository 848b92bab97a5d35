#pragma once

#include <cstdint>
#include <vector>

#include "learning/network/quantized_weights.hpp"
#include "learning/training/input_survey.hpp"

namespace games::detail {

/// The network as it is trained, in floating point. Each mover's weights are the sum of a shared
/// part and a part of its own, so the two learn together as far as the encoding lets them.
struct TrainedWeights {
  static constexpr float limit = 4;  ///< On the size of each weight.

  InputLayout layout{};
  int width = 0;
  std::vector<float> parts{};  ///< The shared part, and then each mover's. See `PartRows`.
};

/// A part has a row of `width` weights for each input, and then these.
struct PartRows {
  explicit PartRows(const InputLayout& layout) : biases(layout.size()) {}

  int biases;
  int outputs = biases + 1;
  int output_bias = biases + 2;  ///< Only its first weight is used.
  int count = biases + 3;
};

/// Random weights, whose output is 0 everywhere.
TrainedWeights initial_weights(const InputSurvey& survey, std::uint64_t seed);

/// The same network, with patterns whose weights are 0.
TrainedWeights with_patterns(TrainedWeights weights);

/// Whether weights from a file have the right sizes and range.
bool is_sound(const TrainedWeights& weights);

std::shared_ptr<const QuantizedWeights> quantized(const TrainedWeights& weights);

}  // namespace games::detail
