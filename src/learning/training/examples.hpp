#pragma once

// Positions with the values that the network should learn for them.

#include <cmath>
#include <cstdint>
#include <vector>

#include <games/learning/network/inputs.hpp>

namespace games::detail {

/// Training compares *values* from -1 to 1, which are scores in pieces through a sigmoid. The
/// sigmoid is algebraic, because `std::exp` differs between standard libraries.
class ValueScale {
 public:
  /// Where there is material, the sigmoid is wide. The value then still rises in a won position, so
  /// the leader learns to go on capturing.
  explicit ValueScale(const InputLayout& layout) : width_(layout.adds_material ? 8 : 2) {}

  float value(float pieces) const { return pieces / std::sqrt(square(width_) + square(pieces)); }

  /// The derivative of `value`, as a share of its largest.
  float slope(float pieces) const {
    const float ratio = width_ / std::sqrt(square(width_) + square(pieces));
    return ratio * ratio * ratio;
  }

  /// What an output weight of 1 is worth, in pieces, so that it has the same effect on any sigmoid.
  float output_unit() const { return width_ / 2; }

 private:
  static float square(float x) { return x * x; }

  float width_;
};

struct Example {
  std::uint32_t first_input = 0;
  std::uint16_t input_count = 0;
  std::uint16_t mover = 0;
  float material = 0;  ///< In pieces. This and the target are for the mover.
  float target = 0;    ///< A value.
};

struct Examples {
  std::vector<Example> items;
  /// The encoded inputs that are not zero. An input of value n is listed n times.
  std::vector<std::uint16_t> inputs;
};

}  // namespace games::detail
