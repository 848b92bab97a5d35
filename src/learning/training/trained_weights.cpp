#include "learning/training/trained_weights.hpp"

#include <algorithm>
#include <cmath>

#include "learning/training/examples.hpp"

namespace games::detail {

TrainedWeights initial_weights(const InputSurvey& survey, std::uint64_t seed) {
  const InputLayout& layout = survey.layout;
  const PartRows rows(layout);
  const int width = survey.hidden_units;
  TrainedWeights weights{layout, width, std::vector<float>(std::size_t{3} * rows.count * width)};
  Random random(seed);
  const double spread = 0.5 / std::sqrt(survey.mean_active + 1);
  const auto weight = [&](int row, int unit) -> float& {
    return weights.parts[row * width + unit];
  };
  // An output weight seldom changes its sign, so half must start with each. The units come in
  // equal pairs, which cancel out.
  constexpr float first_output = 0.2F;
  constexpr float first_bias = 0.3F;  // A unit learns only while its sum is between 0 and 1.
  for (int unit = 0; unit < width; unit += 2) {
    for (int input = 0; input < std::ssize(survey.ranges); ++input) {
      if (survey.ranges[input] == 0) continue;
      weight(input, unit) = weight(input, unit + 1) =
          static_cast<float>(spread * (random.unit() - 0.5) / survey.ranges[input]);
    }
    weight(rows.biases, unit) = weight(rows.biases, unit + 1) = first_bias;
    weight(rows.outputs, unit) = first_output;
    weight(rows.outputs, unit + 1) = -first_output;
  }
  return weights;
}

TrainedWeights with_patterns(TrainedWeights weights) {
  const PartRows before(weights.layout);
  weights.layout.has_patterns = true;
  const std::int64_t width = weights.width;
  const std::int64_t added = (weights.layout.size() - before.biases) * width;
  for (const int part : {2, 1, 0}) {
    weights.parts.insert(weights.parts.begin() + (part * before.count + before.biases) * width,
                         added, 0);
  }
  return weights;
}

bool is_sound(const TrainedWeights& weights) {
  const auto is_in_range = [](float weight) { return std::abs(weight) <= TrainedWeights::limit; };
  return weights.width > 0 && weights.width <= max_trained_units &&
         weights.width % hidden_units_multiple == 0 &&
         std::ssize(weights.parts) ==
             std::int64_t{3} * PartRows(weights.layout).count * weights.width &&
         std::ranges::all_of(weights.parts, is_in_range);
}

std::shared_ptr<const QuantizedWeights> quantized(const TrainedWeights& weights) {
  const PartRows rows(weights.layout);
  const float output_scale = piece_score * ValueScale(weights.layout).output_unit();
  IntegerWeights integers{weights.width};
  for (const Player mover : {0, 1}) {
    const auto rounded = [&](int row, int unit, float scale) {
      const float shared = weights.parts[row * weights.width + unit];
      const float own = weights.parts[((1 + mover) * rows.count + row) * weights.width + unit];
      return static_cast<std::int16_t>(std::lround(scale * (shared + own)));
    };
    for (int row = 0; row <= rows.outputs; ++row) {
      for (int unit = 0; unit < weights.width; ++unit) {
        integers.rows.push_back(rounded(row, unit, row == rows.outputs ? output_scale : unit_one));
      }
    }
    integers.output_biases[mover] = rounded(rows.output_bias, 0, piece_score);
  }
  share_equal_rows(integers);
  return std::make_shared<const QuantizedWeights>(weights.layout, integers);
}

}  // namespace games::detail
