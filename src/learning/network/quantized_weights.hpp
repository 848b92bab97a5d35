#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include <games/learning/network/accumulator.hpp>

namespace games::detail {

/// A hidden unit's sum of 1 is this integer.
inline constexpr int unit_one = 1024;

inline constexpr int max_network_width = 1024;

/// A network's weights as its file stores them. For each mover there is a row for each input, then
/// one of biases, and then one of output weights, which are `Score`s.
struct IntegerWeights {
  int width = 0;
  std::vector<std::int16_t> rows{};
  std::array<Score, 2> output_biases{};
  bool is_shared = false;  ///< The rows are given once, for both movers.
};

/// Drops the second mover's rows if they are the same as the first's.
void share_equal_rows(IntegerWeights& weights);

/// Raises `InvalidOption` for a weight that is out of range.
IntegerWeights to_integers(const ValueWeights& weights);
ValueWeights to_reals(const IntegerWeights& weights, const InputLayout& layout);

/// The weights, laid out for the accumulator.
class QuantizedWeights {
 public:
  /// Rows are padded to a multiple of this many units.
  static constexpr int block = 32;

  /// Raises `InvalidOption` if the sizes are wrong, or if the output could overflow.
  QuantizedWeights(const InputLayout& layout, const IntegerWeights& weights);

  IntegerWeights integers() const;

  const InputLayout& layout() const { return layout_; }
  int stride() const { return stride_; }

  const std::int16_t* row(Player mover, int input) const {
    return numbers_in(lines_) + offset(mover, input);
  }
  const std::int16_t* biases(Player mover) const { return row(mover, inputs_); }
  const std::int16_t* outputs(Player mover) const { return row(mover, inputs_ + 1); }
  Score output_bias(Player mover) const { return output_biases_[mover]; }

  /// A bit for each entry of the planes whose weights are not all zero.
  const std::vector<std::uint64_t>& used_inputs() const { return used_inputs_; }

  /// A bit for the first cell of each square.
  const std::vector<std::uint64_t>& square_cells() const { return square_cells_; }

  /// The input for the empty pattern of the square that starts at this cell.
  int first_pattern(int cell) const { return first_patterns_[cell]; }

 private:
  std::size_t offset(Player mover, int input) const {
    return static_cast<std::size_t>(mover * second_mover_row_ + input) * stride_;
  }

  void find_used_inputs();
  void find_squares();

  InputLayout layout_;
  int inputs_;
  int width_;
  int second_mover_row_;  ///< 0 if the movers share their rows.
  int stride_;
  std::vector<CacheLine<std::int16_t>> lines_;
  std::array<Score, 2> output_biases_;
  std::vector<std::uint64_t> used_inputs_;
  std::vector<std::uint64_t> square_cells_;
  std::vector<int> first_patterns_;
};

}  // namespace games::detail
