#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "learning/training/examples.hpp"
#include "learning/training/input_survey.hpp"

namespace games::detail {

/// Examples drawn at random, each under a random symmetry, as lists of the rows of weights to add.
class Minibatch {
 public:
  struct Sample {
    const Examples* source = nullptr;
    const Example* example = nullptr;
    std::span<std::uint16_t> rows{};  ///< The inputs, the patterns, and the biases.
  };

  /// `pool` must hold an example, and outlive this object.
  Minibatch(const InputSurvey& survey, const InputLayout& layout,
            std::span<const Examples* const> pool, int size);

  const Sample& operator[](int index) const { return samples_[index]; }

  /// Draws the samples from `begin` up to `end`. Threads may draw different ranges at once.
  void draw(int begin, int end, std::uint64_t seed);

 private:
  std::uint16_t* add_patterns(std::span<const std::uint16_t> inputs, std::uint16_t* next) const;

  const InputSurvey& survey_;
  InputLayout layout_;
  std::span<const Examples* const> pool_;
  std::vector<std::size_t> ends_;  ///< How many examples there are, up to each member of the pool.
  std::size_t max_rows_ = 0;
  std::vector<std::uint16_t> rows_;
  std::vector<Sample> samples_;
};

}  // namespace games::detail
