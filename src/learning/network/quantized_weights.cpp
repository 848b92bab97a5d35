#include "learning/network/quantized_weights.hpp"

#include <algorithm>
#include <cmath>
#include <span>

#include <games/core/text.hpp>

namespace games::detail {

namespace {

constexpr Score max_output_bias = 1000 * piece_score;

/// One of the arrays of `ValueWeights`.
struct WeightArray {
  const char* name;
  std::vector<float> ValueWeights::* member;
  int scale;
};

/// In the order of their rows.
constexpr std::array<WeightArray, 5> weight_arrays = {{
    {"planes", &ValueWeights::planes, unit_one},
    {"features", &ValueWeights::features, unit_one},
    {"patterns", &ValueWeights::patterns, unit_one},
    {"biases", &ValueWeights::biases, unit_one},
    {"outputs", &ValueWeights::outputs, piece_score},
}};

int quantize(const char* name, float weight, int scale, int limit) {
  const double scaled = static_cast<double>(weight) * scale;
  if (std::abs(scaled) <= limit) return static_cast<int>(std::lround(scaled));
  throw InvalidOption(concat("each weight in ", name, " must be a number from ", -limit / scale,
                             " to ", limit / scale));
}

void check_output_range(std::span<const std::int16_t> outputs, Score bias) {
  constexpr int most = INT32_MAX / unit_one;
  int total = 0;
  for (const int weight : outputs) total += std::abs(weight);
  if (total > most) {
    throw InvalidOption(concat("the absolute values of the output weights must add up to at most ",
                               most / piece_score));
  }
  if (bias < -max_output_bias || bias > max_output_bias) {
    throw InvalidOption("an output bias is out of range");
  }
}

}  // namespace

IntegerWeights to_integers(const ValueWeights& weights) {
  IntegerWeights integers{weights.width};
  for (const Player mover : {0, 1}) {
    for (const auto& [name, member, scale] : weight_arrays) {
      const std::size_t half = (weights.*member).size() / 2;
      for (const float weight : std::span(weights.*member).subspan(mover * half, half)) {
        integers.rows.push_back(
            static_cast<std::int16_t>(quantize(name, weight, scale, INT16_MAX)));
      }
    }
    integers.output_biases[mover] =
        quantize("output_biases", weights.output_biases[mover], piece_score, max_output_bias);
  }
  share_equal_rows(integers);
  return integers;
}

void share_equal_rows(IntegerWeights& weights) {
  const auto middle = weights.rows.begin() + std::ssize(weights.rows) / 2;
  weights.is_shared = std::equal(weights.rows.begin(), middle, middle, weights.rows.end());
  if (weights.is_shared) weights.rows.erase(middle, weights.rows.end());
}

ValueWeights to_reals(const IntegerWeights& weights, const InputLayout& layout) {
  const std::array row_counts = {layout.plane_inputs(), layout.features,
                                 layout.size() - layout.encoded_inputs(), 1, 1};
  ValueWeights reals{.width = weights.width, .adds_material = layout.adds_material};
  auto next = weights.rows.begin();
  for (const Player mover : {0, 1}) {
    if (weights.is_shared) next = weights.rows.begin();
    for (std::size_t i = 0; i < weight_arrays.size(); ++i) {
      const auto scale = static_cast<float>(weight_arrays[i].scale);
      for (int left = row_counts[i] * weights.width; left > 0; --left) {
        (reals.*weight_arrays[i].member).push_back(static_cast<float>(*next++) / scale);
      }
    }
    reals.output_biases[mover] = static_cast<float>(weights.output_biases[mover]) / piece_score;
  }
  return reals;
}

QuantizedWeights::QuantizedWeights(const InputLayout& layout, const IntegerWeights& weights)
    : layout_(layout),
      inputs_(layout.size()),
      width_(weights.width),
      second_mover_row_(weights.is_shared ? 0 : inputs_ + 2),
      output_biases_(weights.output_biases) {
  if (width_ < 1 || width_ > max_network_width) {
    throw InvalidOption(
        concat("a network has from 1 to ", max_network_width, " hidden units, not ", width_));
  }
  const int rows_of_one = inputs_ + 2;
  if (std::ssize(weights.rows) != (second_mover_row_ + rows_of_one) * width_) {
    throw InvalidOption("the number of weights does not fit the inputs and the hidden units");
  }
  stride_ = (width_ + block - 1) / block * block;
  lines_.resize(offset(1, rows_of_one) / CacheLine<std::int16_t>::size);
  for (std::size_t i = 0; i < weights.rows.size() / width_; ++i) {
    std::copy_n(&weights.rows[i * width_], width_, numbers_in(lines_) + i * stride_);
  }
  for (const Player mover : {0, 1}) {
    check_output_range({outputs(mover), static_cast<std::size_t>(width_)}, output_biases_[mover]);
  }
  find_used_inputs();
  find_squares();
}

IntegerWeights QuantizedWeights::integers() const {
  IntegerWeights weights{
      .width = width_, .output_biases = output_biases_, .is_shared = second_mover_row_ == 0};
  for (int i = 0; i < second_mover_row_ + inputs_ + 2; ++i) {
    weights.rows.insert(weights.rows.end(), row(0, i), row(0, i) + width_);
  }
  return weights;
}

void QuantizedWeights::find_used_inputs() {
  used_inputs_.resize(words_for(layout_.plane_inputs()));
  for (int input = 0; input < layout_.plane_inputs(); ++input) {
    const auto zeros = [&](Player mover) {
      return std::count(row(mover, input), row(mover, input) + width_, 0);
    };
    if (zeros(0) + zeros(1) < 2 * width_) insert_action(used_inputs_, input);
  }
}

void QuantizedWeights::find_squares() {
  if (!layout_.has_patterns) return;
  first_patterns_.resize(layout_.cells() - layout_.columns);
  square_cells_.resize(words_for(static_cast<int>(first_patterns_.size())));
  int input = layout_.encoded_inputs();
  for (int cell = 0; cell < std::ssize(first_patterns_); ++cell) {
    if (cell % layout_.columns == layout_.columns - 1) continue;
    insert_action(square_cells_, cell);
    first_patterns_[cell] = input;
    input += InputLayout::patterns_per_square;
  }
}

}  // namespace games::detail
