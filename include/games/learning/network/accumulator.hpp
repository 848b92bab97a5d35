#pragma once

#include <array>
#include <cstdint>
#include <memory>
#include <vector>

#include <games/core/knowledge.hpp>
#include <games/learning/network/inputs.hpp>
#include <games/learning/value_network.hpp>

namespace games::detail {

class QuantizedWeights;

/// Vector code works on a cache line at a time.
template <class Number>
struct alignas(64) CacheLine {
  static constexpr int size = 64 / sizeof(Number);

  std::array<Number, size> numbers{};
};

/// The lines as one array.
template <class Number>
Number* numbers_in(std::vector<CacheLine<Number>>& lines) {
  return reinterpret_cast<Number*>(lines.data());
}

template <class Number>
const Number* numbers_in(const std::vector<CacheLine<Number>>& lines) {
  return reinterpret_cast<const Number*>(lines.data());
}

/// The vector instructions that the network may use. All give the same scores.
enum class Instructions { baseline, avx2 };

/// The widest that this processor has.
Instructions best_instructions();

/// Runs a value network, for one thread. As in NNUE, it keeps the sums of the hidden layer, and
/// updates them for the inputs that have changed. It finds those by comparing a position's inputs
/// with the last ones for the same mover, so it needs no help from the game or the search.
class Accumulator {
 public:
  explicit Accumulator(const ValueNetwork& network,
                       Instructions instructions = best_instructions());

  /// Zeroed room for the `encoded_inputs` of the next position.
  std::int8_t* inputs() { return numbers_in(inputs_); }

  /// The network's output for those inputs, which it then zeroes.
  Score evaluate(Player mover) { return evaluate_(*this, mover); }

  void clear_inputs();

 private:
  friend struct AccumulatorKernel;

  /// The row of weights at this offset is to be added so many times.
  struct Change {
    std::int32_t offset;
    std::int32_t times;
  };

  /// The last position that was evaluated for one mover.
  struct Last {
    std::vector<CacheLine<std::int8_t>> inputs;
    std::vector<CacheLine<std::int8_t>> patterns;  ///< By the first cell of each square.
    std::vector<CacheLine<std::int16_t>> sums;
  };

  std::shared_ptr<const QuantizedWeights> weights_;
  Score (*evaluate_)(Accumulator&, Player);
  std::vector<CacheLine<std::int8_t>> inputs_;
  std::array<Last, 2> last_;
  std::vector<Change> changes_;
};

const NetworkPurpose& purpose_of(const ValueNetwork& network);

}  // namespace games::detail
