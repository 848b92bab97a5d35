// The build gives this file -O3, which unrolls its short loops.

#include <cstring>

#include <games/engines/sixteen_soldiers/network.hpp>

namespace games::detail::soldiers {

namespace {

using Memory = NetworkEvaluator::Memory;

/// `Bytes` is the width of the processor's vectors. The sums stay in registers while they change.
template <int Bytes>
[[gnu::always_inline]] inline void update(const Network& network, Memory& memory, std::uint64_t own,
                                          std::uint64_t enemy) {
  using Lanes [[gnu::vector_size(Bytes)]] = std::int16_t;
  constexpr int width = Bytes / 2;
  constexpr int count = hidden_units / width;
  Lanes sums[count];
  for (int i = 0; i < count; ++i) std::memcpy(&sums[i], &memory.sums[i * width], Bytes);

  // One loop serves both sides, so that only one end of a loop is mispredicted.
  std::uint64_t own_changes = own ^ memory.own;
  std::uint64_t enemy_changes = enemy ^ memory.enemy;
  while ((own_changes | enemy_changes) != 0) {
    const bool is_enemy = own_changes == 0;
    const int point = std::countr_zero(is_enemy ? enemy_changes : own_changes);
    enemy_changes &= enemy_changes - is_enemy;
    own_changes &= own_changes - 1;
    const auto sign = static_cast<std::int16_t>(2 * ((is_enemy ? enemy : own) >> point & 1) - 1);
    const auto& weights = network.inputs[input_of(point) + is_enemy];
    for (int i = 0; i < count; ++i) {
      Lanes lanes;
      std::memcpy(&lanes, &weights[i * width], Bytes);
      sums[i] += lanes * sign;
    }
  }

  for (int i = 0; i < count; ++i) std::memcpy(&memory.sums[i * width], &sums[i], Bytes);
  memory.own = own;
  memory.enemy = enemy;
}

template <int Bytes>
[[gnu::always_inline]] inline Score run(const Network& network, Memory& memory, std::uint64_t own,
                                        std::uint64_t enemy) {
  const SixteenSoldiers::State state{own, enemy};
  const int stage = stage_of(state);
  const auto tactics = tactics_of(state);
  Score score = material(state);
  for (int i = 0; i < tactic_count; ++i) score += tactics[i] * network.tactics[stage][i];

  update<Bytes>(network, memory, own, enemy);
  int sum = 0;
  for (int unit = 0; unit < hidden_units; ++unit) {
    const std::int16_t raised = std::max<std::int16_t>(memory.sums[unit], 0);
    const std::int16_t clipped = std::min<std::int16_t>(raised, unit_scale);
    sum += clipped * network.outputs[stage][unit];
  }
  return score + sum / unit_scale;
}

[[gnu::flatten]] Score run_portable(const Network& network, Memory& memory, std::uint64_t own,
                                    std::uint64_t enemy) {
  return run<16>(network, memory, own, enemy);
}

#ifdef __x86_64__
[[gnu::flatten, gnu::target("avx2")]] Score run_avx2(const Network& network, Memory& memory,
                                                     std::uint64_t own, std::uint64_t enemy) {
  return run<32>(network, memory, own, enemy);
}
#endif

}  // namespace

NetworkEvaluator::NetworkEvaluator(const Network& network)
    : network_(&network), by_mover_{{{network.biases}, {network.biases}}}, run_(run_portable) {
#ifdef __x86_64__
  if (__builtin_cpu_supports("avx2")) run_ = run_avx2;
#endif
}

}  // namespace games::detail::soldiers
