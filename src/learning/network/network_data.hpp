#pragma once

#include <memory>
#include <vector>

#include <games/learning/value_network.hpp>

#include "learning/network/quantized_weights.hpp"

namespace games::detail {

/// An ordered logit model: the chance of a win is the logistic function of
/// `(score - draw_margin) / scale`, and that of a loss is the same with the score negated.
struct ChanceModel {
  Score scale = piece_score;
  Score draw_margin = 0;

  std::array<double, 3> chances(double score) const;
};

struct NetworkData {
  NetworkPurpose purpose{};
  std::shared_ptr<const QuantizedWeights> weights{};
  Pruning pruning{};
  ChanceModel chances{};
  bool is_stronger = true;
  std::vector<TrainingGeneration> history{};
};

}  // namespace games::detail
