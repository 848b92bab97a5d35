#include "learning/training/trained_weights.hpp"

#include <algorithm>
#include <cmath>

namespace games::detail {

TrainedWeights initial_weights(const InputSurvey& survey, std::uint64_t seed) {
  const InputLayout& layout = survey.layout;
  const PartRows rows(layout);
  constexpr int width = 128;
  TrainedWeights weights{layout, width, std::vector<float>(std::size_t{3} * rows.count * width)};
  Random random(seed);
  const double spread = 0.5 / std::sqrt(survey.mean_active + 1);
  auto next = weights.parts.begin();
  for (const int range : survey.ranges) {
    next = std::generate_n(next, width, [&] {
      return range == 0 ? 0 : static_cast<float>(spread * (random.unit() - 0.5) / range);
    });
  }
  // A unit learns only while its sum is between 0 and 1.
  constexpr float first_bias = 0.3F;
  std::fill_n(weights.parts.begin() + std::int64_t{rows.biases} * width, width, first_bias);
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
  constexpr int max_width = 256;  // The output of a wider one could overflow.
  return weights.width > 0 && weights.width <= max_width &&
         weights.width % TrainedWeights::width_multiple == 0 &&
         std::ssize(weights.parts) ==
             std::int64_t{3} * PartRows(weights.layout).count * weights.width &&
         std::ranges::all_of(weights.parts, is_in_range);
}

std::shared_ptr<const QuantizedWeights> quantized(const TrainedWeights& weights) {
  const PartRows rows(weights.layout);
  IntegerWeights integers{weights.width};
  for (const Player mover : {0, 1}) {
    const auto rounded = [&](int row, int unit, float scale) {
      const float shared = weights.parts[row * weights.width + unit];
      const float own = weights.parts[((1 + mover) * rows.count + row) * weights.width + unit];
      return static_cast<std::int16_t>(std::lround(scale * (shared + own)));
    };
    for (int row = 0; row <= rows.outputs; ++row) {
      for (int unit = 0; unit < weights.width; ++unit) {
        integers.rows.push_back(rounded(row, unit, row == rows.outputs ? piece_score : unit_one));
      }
    }
    integers.output_biases[mover] = rounded(rows.output_bias, 0, piece_score);
  }
  return std::make_shared<const QuantizedWeights>(weights.layout, integers);
}

}  // namespace games::detail
