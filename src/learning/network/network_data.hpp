#pragma once

#include <memory>
#include <vector>

#include <games/learning/value_network.hpp>

#include "learning/network/quantized_weights.hpp"

namespace games::detail {

struct NetworkData {
  NetworkPurpose purpose{};
  std::shared_ptr<const QuantizedWeights> weights{};
  Pruning pruning{};
  ChanceModel chances{};
  bool is_stronger = true;
  std::vector<TrainingGeneration> history{};
};

}  // namespace games::detail
