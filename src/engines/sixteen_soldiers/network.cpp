// The build gives this file -O3, which unrolls its short loops.

#include <atomic>
#include <cstring>
#include <utility>

#include <games/engines/sixteen_soldiers/network.hpp>

#include "core/lazy.hpp"

namespace games::detail::soldiers {

namespace {

constexpr int fillings = 3 * 3 * 3 * 3 * 3;

/// From a rank's own soldiers, and its enemies five bits higher, to a number in base 3.
constexpr auto filling_of = [] {
  std::array<std::uint8_t, 1 << 2 * files> table{};
  for (unsigned both = 0; both < table.size(); ++both) {
    for (int file = files - 1; file >= 0; --file) {
      const unsigned digit = (both >> file & 1) + 2 * (both >> (file + files) & 1);
      table[both] = static_cast<std::uint8_t>(3 * table[both] + digit);
    }
  }
  return table;
}();

/// A set of points for each side, so that one instruction serves both.
using Pair [[gnu::vector_size(16)]] = std::uint64_t;

constexpr std::array shifts = {1, 2, 4, 5, 6};

/// For each shift, the lower ends of its edges, and the points that can be jumped along it.
struct Masks {
  std::array<std::array<Pair, 2>, shifts.size()> by_shift;

  Masks() {
    for (std::size_t i = 0; i < shifts.size(); ++i) {
      by_shift[i] = {Pair{} + linked_by(&Links::neighbours, shifts[i]),
                     Pair{} + (linked_by(&Links::hurdles, shifts[i]) << shifts[i])};
    }
  }
};

[[gnu::always_inline]] inline std::array<int, tactic_count> tactics_of(const Masks& masks,
                                                                       std::uint64_t own,
                                                                       std::uint64_t enemy) {
  const Pair soldiers{own, enemy};
  const Pair enemies{enemy, own};
  const Pair empty = ~(soldiers | enemies);
  Pair touched{};
  Pair guarded{};
  for (std::size_t i = 0; i < shifts.size(); ++i) {
    const auto& [edges, hurdles] = masks.by_shift[i];
    const int by = shifts[i];
    touched |= (soldiers & edges) << by | (soldiers >> by & edges);
    guarded |= hurdles & ((soldiers << by & empty >> by) | (soldiers >> by & empty << by));
  }
  const Pair prey = guarded & enemies;
  const Pair safe = touched & empty & ~Pair{guarded[1], guarded[0]};
  return {std::popcount(prey[0]), std::popcount(prey[1]), std::popcount(safe[0]),
          std::popcount(safe[1])};
}

}  // namespace

std::array<int, tactic_count> tactics_of(const SixteenSoldiers::State& state) {
  static const Masks masks;
  return tactics_of(masks, state.own, state.enemy);
}

struct alignas(64) RankSums {
  std::array<std::array<Network::Layer, fillings>, ranks> by_rank{};
  Network network;
  Masks masks;  ///< Constants would be built anew in registers at each call.

  explicit RankSums(const Network& weights) : network(weights) {
    by_rank[0][0] = network.biases;
    for (int rank = 0; rank < ranks; ++rank) {
      // Each filling is an earlier one with one more soldier.
      auto& sums = by_rank[rank];
      for (int file = 0, known = 1; file < files; ++file, known *= 3) {
        const int point = files * rank + file;
        if ((points & bit(point)) == 0) continue;
        for (int filling = known; filling < 3 * known; ++filling) {
          const auto& added = network.inputs[input_of(point) + filling / known - 1];
          std::ranges::transform(sums[filling % known], added, sums[filling].begin(), std::plus{});
        }
      }
    }
  }
};

namespace {

/// `Bytes` is the width of the processor's vectors.
template <int Bytes>
[[gnu::always_inline]] inline Network::Layer hidden_sums(const RankSums& table, std::uint64_t own,
                                                         std::uint64_t enemy) {
  using Lanes [[gnu::vector_size(Bytes)]] = std::int16_t;
  constexpr int width = Bytes / 2;
  constexpr std::uint64_t even_ranks = 0x1F07C1F07C1F;
  const std::uint64_t pairs[] = {(own & even_ranks) | (enemy & even_ranks) << files,
                                 (own & ~even_ranks) >> files | (enemy & ~even_ranks)};
  Lanes sums[hidden_units / width]{};
  for (int rank = 0; rank < ranks; ++rank) {
    const auto both = pairs[rank % 2] >> (rank / 2 * 2 * files) & (filling_of.size() - 1);
    const Network::Layer& row = table.by_rank[rank][filling_of[both]];
    for (int i = 0; i < hidden_units / width; ++i) {
      Lanes lanes;
      std::memcpy(&lanes, &row[i * width], Bytes);
      sums[i] += lanes;
    }
  }
  Network::Layer layer;
  for (int i = 0; i < hidden_units / width; ++i) std::memcpy(&layer[i * width], &sums[i], Bytes);
  return layer;
}

template <int Bytes>
[[gnu::always_inline]] inline Score run(const RankSums& table, std::uint64_t own,
                                        std::uint64_t enemy) {
  const Network::Layer sums = hidden_sums<Bytes>(table, own, enemy);
  const SixteenSoldiers::State state{own, enemy};
  const int stage = stage_of(state);
  const auto tactics = tactics_of(table.masks, own, enemy);
  Score score = material(state);
  for (int i = 0; i < tactic_count; ++i) score += tactics[i] * table.network.tactics[stage][i];

  int sum = 0;
  for (int unit = 0; unit < hidden_units; ++unit) {
    const std::int16_t raised = std::max<std::int16_t>(sums[unit], 0);
    const std::int16_t clipped = std::min<std::int16_t>(raised, unit_scale);
    sum += clipped * table.network.outputs[stage][unit];
  }
  return score + sum / unit_scale;
}

[[gnu::flatten]] Score run_portable(const RankSums& table, std::uint64_t own, std::uint64_t enemy) {
  return run<16>(table, own, enemy);
}

#ifdef __x86_64__
[[gnu::flatten, gnu::target("avx2")]] Score run_avx2(const RankSums& table, std::uint64_t own,
                                                     std::uint64_t enemy) {
  return run<32>(table, own, enemy);
}
#endif

const std::shared_ptr<const RankSums>& trained_sums() {
  using Shared = const std::shared_ptr<const RankSums>;
  static constinit std::atomic<Shared*> slot = nullptr;
  return lazily_made(slot, [] {
    return std::make_unique<Shared>(std::make_shared<const RankSums>(trained_network));
  });
}

}  // namespace

NetworkEvaluator::NetworkEvaluator() : NetworkEvaluator(trained_sums()) {}

NetworkEvaluator::NetworkEvaluator(const Network& network)
    : NetworkEvaluator(std::make_shared<const RankSums>(network)) {}

NetworkEvaluator::NetworkEvaluator(std::shared_ptr<const RankSums> sums)
    : sums_(std::move(sums)), run_(run_portable) {
#ifdef __x86_64__
  if (__builtin_cpu_supports("avx2")) run_ = run_avx2;
#endif
}

}  // namespace games::detail::soldiers
