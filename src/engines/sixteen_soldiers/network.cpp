// The build gives this file -O3, which unrolls its short loops.

#include <atomic>
#include <cstring>
#include <utility>

#ifdef __wasm_simd128__
#include <wasm_simd128.h>
#endif

#include <games/engines/sixteen_soldiers/network.hpp>

#include "core/lazy.hpp"

namespace games::detail::soldiers {

namespace {

constexpr int pattern_count = 3 * 3 * 3 * 3 * 3;

/// Maps a rank's own soldiers, with the enemy's five bits higher, to a pattern index in base 3.
constexpr auto pattern_of = [] {
  std::array<std::uint8_t, 1 << 2 * files> table{};
  for (unsigned both = 0; both < table.size(); ++both) {
    for (int file = files - 1; file >= 0; --file) {
      const unsigned digit = (both >> file & 1) + 2 * (both >> (file + files) & 1);
      table[both] = static_cast<std::uint8_t>(3 * table[both] + digit);
    }
  }
  return table;
}();

constexpr std::array shifts = {1, 2, 4, 5, 6};

/// For each shift, the lower ends of its edges, and the points that can be jumped along it.
struct Masks {
  std::array<std::array<TwoWords, 2>, shifts.size()> by_shift;

  Masks() {
    for (std::size_t i = 0; i < shifts.size(); ++i) {
      by_shift[i] = {TwoWords{} + linked_by(&Links::neighbours, shifts[i]),
                     TwoWords{} + (linked_by(&Links::jumpable, shifts[i]) << shifts[i])};
    }
  }
};

[[gnu::always_inline]] inline std::array<int, tactic_count> tactics_of(const Masks& masks,
                                                                       std::uint64_t own,
                                                                       std::uint64_t enemy) {
  const TwoWords soldiers{own, enemy};
  const TwoWords enemies{enemy, own};
  const TwoWords empty = ~(soldiers | enemies);
  TwoWords adjacent{};
  TwoWords attacked{};
  for (std::size_t i = 0; i < shifts.size(); ++i) {
    const auto& [edges, jumpable] = masks.by_shift[i];
    const int by = shifts[i];
    adjacent |= (soldiers & edges) << by | (soldiers >> by & edges);
    attacked |= jumpable & ((soldiers << by & empty >> by) | (soldiers >> by & empty << by));
  }
  const TwoWords capturable = attacked & enemies;
  const TwoWords safe = adjacent & empty & ~TwoWords{attacked[1], attacked[0]};
  return {std::popcount(capturable[0]), std::popcount(capturable[1]), std::popcount(safe[0]),
          std::popcount(safe[1])};
}

}  // namespace

std::array<int, tactic_count> tactics_of(const SixteenSoldiers::State& state) {
  static const Masks masks;
  return tactics_of(masks, state.own, state.enemy);
}

struct alignas(64) AccumulatorTable {
  std::array<std::array<QuantizedNetwork::Layer, pattern_count>, ranks> by_rank{};
  QuantizedNetwork network;
  Masks masks;  ///< In memory, since constants would be rebuilt in registers at each call.

  explicit AccumulatorTable(const QuantizedNetwork& weights) : network(weights) {
    by_rank[0][0] = network.biases;
    for (int rank = 0; rank < ranks; ++rank) {
      // Each pattern is an earlier one with one more soldier.
      auto& sums = by_rank[rank];
      for (int file = 0, known = 1; file < files; ++file, known *= 3) {
        const int point = files * rank + file;
        if ((points & bit(point)) == 0) continue;
        for (int pattern = known; pattern < 3 * known; ++pattern) {
          const auto& added = network.inputs[input_of(point) + pattern / known - 1];
          std::ranges::transform(sums[pattern % known], added, sums[pattern].begin(), std::plus{});
        }
      }
    }
  }
};

namespace {

/// `Bytes` is the width of the processor's vectors.
template <int Bytes>
[[gnu::always_inline]] inline QuantizedNetwork::Layer accumulate(const AccumulatorTable& table,
                                                                 std::uint64_t own,
                                                                 std::uint64_t enemy) {
  using Lanes [[gnu::vector_size(Bytes)]] = std::int16_t;
  constexpr int width = Bytes / 2;
  constexpr std::uint64_t even_ranks = 0x1F07C1F07C1F;
  const std::uint64_t pairs[] = {(own & even_ranks) | (enemy & even_ranks) << files,
                                 (own & ~even_ranks) >> files | (enemy & ~even_ranks)};
  Lanes sums[hidden_units / width]{};
  for (int rank = 0; rank < ranks; ++rank) {
    const auto both = pairs[rank % 2] >> (rank / 2 * 2 * files) & (pattern_of.size() - 1);
    const QuantizedNetwork::Layer& row = table.by_rank[rank][pattern_of[both]];
    for (int i = 0; i < hidden_units / width; ++i) {
      Lanes lanes;
      std::memcpy(&lanes, &row[i * width], Bytes);
      sums[i] += lanes;
    }
  }
  QuantizedNetwork::Layer layer;
  for (int i = 0; i < hidden_units / width; ++i) std::memcpy(&layer[i * width], &sums[i], Bytes);
  return layer;
}

/// A clipped ReLU, and a dot product.
[[gnu::always_inline]] inline int output_layer(const QuantizedNetwork::Layer& sums,
                                               const QuantizedNetwork::Layer& weights) {
#ifdef __wasm_simd128__
  // Clang vectorises the loop below, but not with WebAssembly's dot product.
  v128_t total = wasm_i32x4_splat(0);
  for (int unit = 0; unit < hidden_units; unit += 8) {
    const v128_t rectified = wasm_i16x8_max(wasm_v128_load(&sums[unit]), wasm_i16x8_splat(0));
    const v128_t clipped = wasm_i16x8_min(rectified, wasm_i16x8_splat(unit_scale));
    total = wasm_i32x4_add(total, wasm_i32x4_dot_i16x8(clipped, wasm_v128_load(&weights[unit])));
  }
  return total[0] + total[1] + total[2] + total[3];
#else
  int sum = 0;
  for (int unit = 0; unit < hidden_units; ++unit) {
    const std::int16_t rectified = std::max<std::int16_t>(sums[unit], 0);
    const std::int16_t clipped = std::min<std::int16_t>(rectified, unit_scale);
    sum += clipped * weights[unit];
  }
  return sum;
#endif
}

template <int Bytes>
[[gnu::always_inline]] inline Score forward(const AccumulatorTable& table, std::uint64_t own,
                                            std::uint64_t enemy) {
  const QuantizedNetwork::Layer sums = accumulate<Bytes>(table, own, enemy);
  const SixteenSoldiers::State state{own, enemy};
  const int stage = stage_of(state);
  const auto tactics = tactics_of(table.masks, own, enemy);
  Score score = material(state);
  for (int i = 0; i < tactic_count; ++i) score += tactics[i] * table.network.tactics[stage][i];

  return score + output_layer(sums, table.network.outputs[stage]) / unit_scale;
}

[[gnu::flatten]] Score forward_portable(const AccumulatorTable& table, std::uint64_t own,
                                        std::uint64_t enemy) {
  return forward<16>(table, own, enemy);
}

#ifdef __x86_64__
[[gnu::flatten, gnu::target("avx2")]] Score forward_avx2(const AccumulatorTable& table,
                                                         std::uint64_t own, std::uint64_t enemy) {
  return forward<32>(table, own, enemy);
}
#endif

const std::shared_ptr<const AccumulatorTable>& trained_table() {
  using Shared = const std::shared_ptr<const AccumulatorTable>;
  static constinit std::atomic<Shared*> slot = nullptr;
  return lazily_made(slot, [] {
    return std::make_unique<Shared>(std::make_shared<const AccumulatorTable>(trained_network));
  });
}

}  // namespace

OptionalCapturesEvaluator::OptionalCapturesEvaluator()
    : OptionalCapturesEvaluator(trained_table()) {}

OptionalCapturesEvaluator::OptionalCapturesEvaluator(const QuantizedNetwork& network)
    : OptionalCapturesEvaluator(std::make_shared<const AccumulatorTable>(network)) {}

OptionalCapturesEvaluator::OptionalCapturesEvaluator(std::shared_ptr<const AccumulatorTable> table)
    : table_(std::move(table)), forward_(forward_portable) {
#ifdef __x86_64__
  if (__builtin_cpu_supports("avx2")) forward_ = forward_avx2;
#endif
}

}  // namespace games::detail::soldiers
