#pragma once

#include <array>
#include <cstdint>
#include <memory>
#include <span>
#include <vector>

#include <games/core/knowledge.hpp>
#include <games/learning/network/feature_list.hpp>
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

/// Runs a value network. As in NNUE, it keeps the sums of the hidden layer, and updates them for
/// the entries of the planes that have changed. It finds those by comparing the planes with the
/// last ones for the same mover, so it needs no help from the game or the search. Features come as
/// a list, and adding all their rows is quicker than finding which have changed.
class Accumulator {
 public:
  explicit Accumulator(const ValueNetwork& network,
                       Instructions instructions = best_instructions());

  /// Zeroed room for the planes of the next position.
  std::int8_t* planes() { return numbers_in(planes_); }
  void clear_planes();

  /// Brings the mover's sums up to date with the planes, which it then zeroes.
  void update(Player mover) { update_(*this, mover); }

  /// The network's output for the mover's last planes, and these features.
  Score output(Player mover, const FeatureList& features) const {
    return output_(*this, mover, features.terms(), features.has_multiples());
  }

  /// Both steps, for an array of the `encoded_inputs`.
  Score evaluate(Player mover, std::span<const std::int8_t> inputs);

 private:
  friend struct AccumulatorKernel;

  /// The last position that was evaluated for one mover.
  struct Last {
    std::vector<CacheLine<std::int8_t>> planes;
    std::vector<CacheLine<std::int8_t>> patterns;  ///< By the first cell of each square.
    std::vector<CacheLine<std::int16_t>> sums;
  };

  std::shared_ptr<const QuantizedWeights> weights_;
  void (*update_)(Accumulator&, Player);
  Score (*output_)(const Accumulator&, Player, std::span<const InputTerm>, bool has_multiples);
  std::vector<CacheLine<std::int8_t>> planes_;
  std::array<Last, 2> last_;
  std::vector<InputTerm> changes_;
};

const NetworkPurpose& purpose_of(const ValueNetwork& network);

}  // namespace games::detail
