#pragma once

#include <cstdint>
#include <span>

#include "learning/training/examples.hpp"
#include "learning/training/trained_weights.hpp"

namespace games::detail {

struct LearningPlan {
  std::span<const Examples* const> pool;  ///< It must hold an example.
  std::uint64_t samples;                  ///< How many to draw, with replacement.
  float learning_rate;                    ///< At first. It falls in a straight line to 0.
  std::uint64_t seed;
};

/// Minibatch gradient descent with AdamW. Returns the mean loss of its last steps. The result does
/// not depend on the threads or the instructions. After `Stopped`, the weights are not to be used.
double learn(TrainedWeights& weights, const InputSurvey& survey, const LearningPlan& plan,
             int threads, const Stop& stop, Instructions instructions = best_instructions());

}  // namespace games::detail
