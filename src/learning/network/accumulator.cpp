// The build gives this file -O3, which vectorises its plain loops.
//
// The vector code is written once, with GCC's vector extensions. It is compiled for 16-byte vectors
// (SSE, NEON, WebAssembly), and on x86-64 again for AVX2.

#include <algorithm>
#include <cstring>

#ifdef __SSE2__
#include <emmintrin.h>
#elif defined(__aarch64__)
#include <arm_neon.h>
#elif defined(__wasm_simd128__)
#include <wasm_simd128.h>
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
#elif defined(__wasm_simd128__)
    const std::uint64_t bits = wasm_i8x16_bitmask(
        wasm_i8x16_eq(wasm_v128_load(&a.numbers[at]), wasm_v128_load(&b.numbers[at])));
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
  using Term = InputTerm;

  static Term term_of(int input, int times) {
    return {static_cast<std::uint16_t>(input), static_cast<std::int16_t>(times)};
  }

  /// Lists the squares whose patterns differ from the last ones, and returns the list's end.
  template <int Bytes>
  [[gnu::always_inline]] static Term* find_pattern_changes(Accumulator& self,
                                                           Accumulator::Last& last, Term* end) {
    const QuantizedWeights& weights = *self.weights_;
    for (int line = 0; line < std::ssize(last.patterns); ++line) {
      const int first_cell = line * InputLine::size;
      const InputLine now = patterns_from<Bytes>(self.planes() + first_cell, weights.layout());
      InputLine& before = last.patterns[line];
      for (auto left = differences(now, before) & weights.square_cells()[line]; left != 0;) {
        const int i = pop_lowest(left);
        const int first_pattern = weights.first_pattern(first_cell + i);
        *end++ = term_of(first_pattern + now.numbers[i], 1);
        *end++ = term_of(first_pattern + before.numbers[i], -1);
      }
      before = now;
    }
    return end;
  }

  /// The same for the entries of the planes, which it zeroes.
  [[gnu::always_inline]] static Term* find_plane_changes(Accumulator& self, Accumulator::Last& last,
                                                         Term* end) {
    const std::uint64_t* used = self.weights_->used_inputs().data();
    InputLine* now = self.planes_.data();
    int first_input = 0;
    for (InputLine& before : last.planes) {
      for (auto left = differences(*now, before) & *used++; left != 0;) {
        const int i = pop_lowest(left);
        *end++ = term_of(first_input + i, now->numbers[i] - before.numbers[i]);
      }
      before = *now;
      *now++ = {};
      first_input += InputLine::size;
    }
    return end;
  }

  /// Rows of weights to be added to the sums.
  struct Rows {
    std::span<const Term> terms;
    const std::int16_t* weights;
    std::int64_t stride;
  };

  /// The sums wrap round, so they do not depend on the order of the terms.
  template <int Bytes, int Units, bool HasMultiples>
  [[gnu::always_inline]] static void add_to_units(const Rows& rows, int first_unit,
                                                  const std::int16_t* from, std::int16_t* to) {
    using Lanes [[gnu::vector_size(Bytes), gnu::may_alias]] = std::uint16_t;
    constexpr int vectors = 2 * Units / Bytes;
    Lanes sums[vectors];
    for (int i = 0; i < vectors; ++i) {
      sums[i] = reinterpret_cast<const Lanes*>(from + first_unit)[i];
    }
    for (const Term& term : rows.terms) {
      const Lanes* row =
          reinterpret_cast<const Lanes*>(rows.weights + first_unit + term.input * rows.stride);
      const auto times = static_cast<std::uint16_t>(HasMultiples ? term.times : 1);
      for (int i = 0; i < vectors; ++i) sums[i] += row[i] * times;
    }
    for (int i = 0; i < vectors; ++i) reinterpret_cast<Lanes*>(to + first_unit)[i] = sums[i];
  }

  /// Each pass keeps up to eight vectors of sums in registers.
  template <int Bytes, bool HasMultiples, int Units = 4 * Bytes>
  [[gnu::always_inline]] static void add(const Rows& rows, const std::int16_t* from,
                                         std::int16_t* to, int unit = 0) {
    for (; unit + Units <= rows.stride; unit += Units) {
      add_to_units<Bytes, Units, HasMultiples>(rows, unit, from, to);
    }
    if constexpr (Units > QuantizedWeights::block) {
      add<Bytes, HasMultiples, Units / 2>(rows, from, to, unit);
    }
  }

  /// A squared clipped ReLU, and the output layer. Compilers vectorise this loop themselves.
  [[gnu::always_inline]] static int output_of(const std::int16_t* sums, const std::int16_t* outputs,
                                              int stride) {
    int total = 0;
    for (int unit = 0; unit < (stride & -QuantizedWeights::block); ++unit) {
      const std::int16_t rectified = std::max<std::int16_t>(sums[unit], 0);
      // The square is the high half of a 16-bit product, which is one instruction.
      static_assert(8 * 8 * unit_one == 1 << 16);
      const auto root = static_cast<std::uint16_t>(8 * std::min<std::int16_t>(rectified, unit_one));
      total += static_cast<std::int16_t>(std::uint32_t{root} * root >> 16) * outputs[unit];
    }
    return total / unit_one;
  }

  template <int Bytes>
  [[gnu::always_inline]] static void update(Accumulator& self, Player mover) {
    Accumulator::Last& last = self.last_[mover];
    Term* const changes = self.changes_.data();
    Term* const end =
        find_plane_changes(self, last, find_pattern_changes<Bytes>(self, last, changes));
    const Rows rows{{changes, end}, self.weights_->row(mover, 0), self.weights_->stride()};
    add<Bytes, true>(rows, numbers_in(last.sums), numbers_in(last.sums));
  }

  template <int Bytes>
  [[gnu::always_inline]] static Score output(const Accumulator& self, Player mover,
                                             std::span<const Term> features, bool has_multiples) {
    const QuantizedWeights& weights = *self.weights_;
    const std::int16_t* sums = numbers_in(self.last_[mover].sums);
    alignas(64) std::int16_t with_features[max_network_width];
    if (!features.empty()) {
      const Rows rows{features, weights.row(mover, weights.layout().plane_inputs()),
                      weights.stride()};
      if (has_multiples) {
        add<Bytes, true>(rows, sums, with_features);
      } else {
        add<Bytes, false>(rows, sums, with_features);
      }
      sums = with_features;
    }
    return weights.output_bias(mover) + output_of(sums, weights.outputs(mover), weights.stride());
  }

  [[gnu::flatten]] static void update_baseline(Accumulator& self, Player mover) {
    update<16>(self, mover);
  }

  [[gnu::flatten]] static Score output_baseline(const Accumulator& self, Player mover,
                                                std::span<const Term> features,
                                                bool has_multiples) {
    return output<16>(self, mover, features, has_multiples);
  }

#ifdef __x86_64__
  [[gnu::flatten, gnu::target("avx2")]] static void update_avx2(Accumulator& self, Player mover) {
    update<32>(self, mover);
  }

  [[gnu::flatten, gnu::target("avx2")]] static Score output_avx2(const Accumulator& self,
                                                                 Player mover,
                                                                 std::span<const Term> features,
                                                                 bool has_multiples) {
    return output<32>(self, mover, features, has_multiples);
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
    : weights_(network.data().weights),
      update_(AccumulatorKernel::update_baseline),
      output_(AccumulatorKernel::output_baseline) {
#ifdef __x86_64__
  if (instructions == Instructions::avx2) {
    update_ = AccumulatorKernel::update_avx2;
    output_ = AccumulatorKernel::output_avx2;
  }
#endif
  const InputLayout& layout = weights_->layout();
  const std::size_t lines = weights_->used_inputs().size();
  planes_.resize(lines + 2);  // `patterns_from` reads past the second plane.
  changes_.resize(layout.plane_inputs() + 2 * layout.squares());
  for (const Player mover : {0, 1}) {
    // It starts as if it had last seen planes that were all zero.
    Last& last = last_[mover];
    last.planes.resize(lines);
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

void Accumulator::clear_planes() { std::ranges::fill(planes_, InputLine{}); }

Score Accumulator::evaluate(Player mover, std::span<const std::int8_t> inputs) {
  const InputLayout& layout = weights_->layout();
  std::ranges::copy(inputs.first(layout.plane_inputs()), planes());
  update(mover);
  const auto counts = inputs.subspan(layout.plane_inputs());
  FeatureList::Storage storage;
  FeatureList features(storage, layout.features);
  for (int feature = 0; feature < layout.features; ++feature) {
    if (counts[feature] != 0) features.add(feature, counts[feature]);
  }
  return output(mover, features);
}

std::span<InputTerm> FeatureList::doubled(std::span<const InputTerm> terms,
                                          std::vector<InputTerm>& larger) {
  std::vector<InputTerm> copy(2 * terms.size());
  std::ranges::copy(terms, copy.begin());
  return larger = std::move(copy);
}

}  // namespace games::detail
