#pragma once

// The evaluation of Sixteen Soldiers with optional captures: material, plus a small network's
// estimate of the material still to be won or lost. The network is in the style of NNUE, with
// sparse inputs, 16-bit weights, a clipped ReLU and output buckets (stages).
// tuning/train_soldiers.cpp trains it by self-play.
//
//     own and enemy soldiers  ->  64 units, clipped to 0..1  --+
//     counts of threats and of safe steps  --------------------+->  a sum for each stage

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>
#include <memory>

#include <games/core/knowledge.hpp>
#include <games/rules/sixteen_soldiers.hpp>

namespace games::detail::soldiers {

inline constexpr int hidden_units = 64;
inline constexpr int input_count = 2 * std::popcount(points);
inline constexpr int tactic_count = 4;
inline constexpr int stage_count = 9;

template <class Number>
struct alignas(32) NetworkWeights {
  using Layer = std::array<Number, hidden_units>;

  std::array<Layer, input_count> inputs;
  Layer biases;
  std::array<Layer, stage_count> outputs;
  std::array<std::array<Number, tactic_count>, stage_count> tactics;
};

/// Quantized, a hidden unit runs from 0 to `unit_scale`, and the output weights are scores.
using QuantizedNetwork = NetworkWeights<std::int16_t>;
inline constexpr int unit_scale = 256;

extern const QuantizedNetwork trained_network;

/// The input for a soldier of the mover; the next is for an enemy on the same point.
constexpr int input_of(int point) { return 2 * std::popcount(points & (bit(point) - 1)); }

inline Score material(const SixteenSoldiers::State& state) {
  return piece_score * (std::popcount(state.own) - std::popcount(state.enemy));
}

/// The output bucket: behind, level or ahead, with few, some or many soldiers on the weaker side.
inline int stage_of(const SixteenSoldiers::State& state) {
  const int own = std::popcount(state.own);
  const int enemy = std::popcount(state.enemy);
  const int weaker = std::min(own, enemy);
  return 3 * ((weaker > 3) + (weaker > 8)) + (own >= enemy) + (own > enemy);
}

/// For the mover and then the enemy: the soldiers that it could jump, and its safe steps.
std::array<int, tactic_count> tactics_of(const SixteenSoldiers::State& state);

/// A network, with the accumulator's term for each pattern of each rank precomputed. Nine look-ups
/// need no branch, and so cost less than NNUE's incremental update.
struct AccumulatorTable;

class OptionalCapturesEvaluator {
 public:
  OptionalCapturesEvaluator();
  explicit OptionalCapturesEvaluator(const QuantizedNetwork& network);

  Score evaluate(const SixteenSoldiers&, const SixteenSoldiers::State& state) const {
    return forward_(*table_, state.own, state.enemy);
  }

 private:
  explicit OptionalCapturesEvaluator(std::shared_ptr<const AccumulatorTable> table);

  std::shared_ptr<const AccumulatorTable> table_;
  /// The forward pass with the widest SIMD that this processor has. All give the same score.
  Score (*forward_)(const AccumulatorTable&, std::uint64_t own, std::uint64_t enemy);
};

}  // namespace games::detail::soldiers
