// The build gives this file -O3, which vectorises its plain loops.
//
// The vector code is written once, with GCC's vector extensions. It is compiled for 16-byte vectors
// (SSE, NEON), and on x86-64 again for AVX2.

#include <algorithm>
#include <cstring>

#ifdef __SSE2__
#include <emmintrin.h>
#elif defined(__aarch64__)
#include <arm_neon.h>
#endif

#include <games/core/bits.hpp>

#include "learning/network/network_data.hpp"

namespace games::detail {

namespace {

using InputLine = CacheLine<std::int8_t>;

/// A bit for each byte that differs.
[[gnu::always_inline]] inline std::uint64_t differences(const InputLine& a, const InputLine& b) {
  std::uint64_t equal = 0;
  for (int at = 0; at < InputLine::size; at += 16) {
#ifdef __SSE2__
    const auto load = [at](const InputLine& line) {
      return _mm_load_si128(reinterpret_cast<const __m128i*>(&line.numbers[at]));
    };
    const std::uint64_t bits = _mm_movemask_epi8(_mm_cmpeq_epi8(load(a), load(b)));
#elif defined(__aarch64__)
    const uint8x16_t places = {1, 2, 4, 8, 16, 32, 64, 128, 1, 2, 4, 8, 16, 32, 64, 128};
    const uint8x16_t flags = vceqq_s8(vld1q_s8(&a.numbers[at]), vld1q_s8(&b.numbers[at])) & places;
    const std::uint64_t bits = vaddv_u8(vget_low_u8(flags)) | vaddv_u8(vget_high_u8(flags)) << 8;
#else
    std::uint64_t bits = 0;
    for (int i = 0; i < 16; ++i) bits |= (a.numbers[at + i] == b.numbers[at + i]) << i;
#endif
    equal |= bits << at;
  }
  return ~equal;
}

/// The patterns of the squares that start at 64 cells in a row. A cell is a digit in base 3: 1 if
/// it is set in the first plane, 2 if it is set in the second alone, and otherwise 0.
template <int Bytes>
[[gnu::always_inline]] inline InputLine patterns_from(const std::int8_t* first_plane,
                                                      const InputLayout& layout) {
  using Lanes [[gnu::vector_size(Bytes)]] = std::int8_t;
  InputLine patterns;
  for (int at = 0; at < InputLine::size; at += Bytes) {
    Lanes pattern{};
    for (const int corner : {layout.columns + 1, layout.columns, 1, 0}) {
      Lanes first;
      Lanes second;
      std::memcpy(&first, first_plane + at + corner, Bytes);
      std::memcpy(&second, first_plane + layout.cells() + at + corner, Bytes);
      const Lanes digit = first != 0 ? Lanes{} + 1 : Lanes(second != 0) & 2;
      pattern += pattern + pattern + digit;
    }
    std::memcpy(&patterns.numbers[at], &pattern, Bytes);
  }
  return patterns;
}

}  // namespace

struct AccumulatorKernel {
  using Change = Accumulator::Change;

  /// Lists the squares whose patterns differ from the last ones, and returns the list's end.
  template <int Bytes>
  [[gnu::always_inline]] static Change* find_pattern_changes(Accumulator& self,
                                                             Accumulator::Last& last, Change* end) {
    const QuantizedWeights& weights = *self.weights_;
    const int stride = weights.stride();
    for (int line = 0; line < std::ssize(last.patterns); ++line) {
      const int first_cell = line * InputLine::size;
      const InputLine now = patterns_from<Bytes>(self.inputs() + first_cell, weights.layout());
      InputLine& before = last.patterns[line];
      for (auto left = differences(now, before) & weights.square_cells()[line]; left != 0;) {
        const int i = pop_lowest(left);
        const int first_pattern = weights.first_pattern(first_cell + i);
        *end++ = {(first_pattern + now.numbers[i]) * stride, 1};
        *end++ = {(first_pattern + before.numbers[i]) * stride, -1};
      }
      before = now;
    }
    return end;
  }

  /// The same for the encoded inputs, which it zeroes.
  [[gnu::always_inline]] static Change* find_input_changes(Accumulator& self,
                                                           Accumulator::Last& last, Change* end) {
    const int stride = self.weights_->stride();
    const std::uint64_t* used = self.weights_->used_inputs().data();
    InputLine* now = self.inputs_.data();
    int first_input = 0;
    for (InputLine& before : last.inputs) {
      for (auto left = differences(*now, before) & *used++; left != 0;) {
        const int i = pop_lowest(left);
        *end++ = {(first_input + i) * stride, now->numbers[i] - before.numbers[i]};
      }
      before = *now;
      *now++ = {};
      first_input += InputLine::size;
    }
    return end;
  }

  /// The sums wrap round, so they do not depend on the order of the changes.
  template <int Bytes, int Units>
  [[gnu::always_inline]] static void apply(const Change* change, const Change* end,
                                           const std::int16_t* rows, std::int16_t* sums) {
    using Lanes [[gnu::vector_size(Bytes), gnu::may_alias]] = std::uint16_t;
    constexpr int vectors = 2 * Units / Bytes;
    Lanes totals[vectors];
    for (int i = 0; i < vectors; ++i) totals[i] = reinterpret_cast<const Lanes*>(sums)[i];
    for (; change != end; ++change) {
      const Lanes* row = reinterpret_cast<const Lanes*>(rows + change->offset);
      const auto times = static_cast<std::uint16_t>(change->times);
      for (int i = 0; i < vectors; ++i) totals[i] += row[i] * times;
    }
    for (int i = 0; i < vectors; ++i) reinterpret_cast<Lanes*>(sums)[i] = totals[i];
  }

  /// A squared clipped ReLU, and the output layer. Compilers vectorise this loop themselves.
  [[gnu::always_inline]] static int output_of(const std::int16_t* sums, const std::int16_t* outputs,
                                              int stride) {
    int total = 0;
    for (int unit = 0; unit < (stride & -QuantizedWeights::block); ++unit) {
      const std::int16_t rectified = std::max<std::int16_t>(sums[unit], 0);
      const std::uint16_t clipped = std::min<std::int16_t>(rectified, unit_one);
      const auto square = static_cast<std::uint16_t>(clipped * clipped);
      total += static_cast<std::int16_t>(square >> square_shift) * outputs[unit];
    }
    return total / square_one;
  }

  template <int Bytes>
  [[gnu::always_inline]] static Score evaluate(Accumulator& self, Player mover) {
    const QuantizedWeights& weights = *self.weights_;
    Accumulator::Last& last = self.last_[mover];
    Change* const changes = self.changes_.data();
    const Change* end =
        find_input_changes(self, last, find_pattern_changes<Bytes>(self, last, changes));

    std::int16_t* sums = numbers_in(last.sums);
    const std::int16_t* rows = weights.row(mover, 0);
    // Each pass keeps eight vectors of sums in registers.
    constexpr int pass = 4 * Bytes;
    int unit = 0;
    for (; unit + pass <= weights.stride(); unit += pass) {
      apply<Bytes, pass>(changes, end, rows + unit, sums + unit);
    }
    if (unit < weights.stride()) {
      apply<Bytes, QuantizedWeights::block>(changes, end, rows + unit, sums + unit);
    }
    return weights.output_bias(mover) + output_of(sums, weights.outputs(mover), weights.stride());
  }

  [[gnu::flatten]] static Score evaluate_baseline(Accumulator& self, Player mover) {
    return evaluate<16>(self, mover);
  }

#ifdef __x86_64__
  [[gnu::flatten, gnu::target("avx2")]] static Score evaluate_avx2(Accumulator& self,
                                                                   Player mover) {
    return evaluate<32>(self, mover);
  }
#endif
};

Instructions best_instructions() {
#ifdef __x86_64__
  if (__builtin_cpu_supports("avx2")) return Instructions::avx2;
#endif
  return Instructions::baseline;
}

Accumulator::Accumulator(const ValueNetwork& network, [[maybe_unused]] Instructions instructions)
    : weights_(network.data().weights), evaluate_(AccumulatorKernel::evaluate_baseline) {
#ifdef __x86_64__
  if (instructions == Instructions::avx2) evaluate_ = AccumulatorKernel::evaluate_avx2;
#endif
  const InputLayout& layout = weights_->layout();
  const std::size_t lines = weights_->used_inputs().size();
  inputs_.resize(lines + 2);  // `patterns_from` reads past the second plane.
  changes_.resize(layout.encoded_inputs() + 2 * layout.squares());
  for (const Player mover : {0, 1}) {
    // It starts as if it had last seen inputs that were all zero.
    Last& last = last_[mover];
    last.inputs.resize(lines);
    last.patterns.resize(weights_->square_cells().size());
    last.sums.resize(weights_->stride() / CacheLine<std::int16_t>::size);
    std::int16_t* sums = numbers_in(last.sums);
    std::copy_n(weights_->biases(mover), weights_->stride(), sums);
    for (int input = layout.encoded_inputs(); input < layout.size();
         input += InputLayout::patterns_per_square) {
      std::transform(sums, sums + weights_->stride(), weights_->row(mover, input), sums,
                     std::plus{});
    }
  }
}

void Accumulator::clear_inputs() { std::ranges::fill(inputs_, InputLine{}); }

}  // namespace games::detail
