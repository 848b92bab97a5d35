#pragma once

#include <array>
#include <bit>
#include <cstdint>

namespace games::detail {

/// SipHash-2-4 (Aumasson and Bernstein, 2012) of one word. It is a pseudorandom function: an output
/// reveals neither the key nor any other output.
constexpr std::uint64_t siphash(std::uint64_t key0, std::uint64_t key1, std::uint64_t word) {
  std::array<std::uint64_t, 4> v = {key0 ^ 0x736F6D6570736575, key1 ^ 0x646F72616E646F6D,
                                    key0 ^ 0x6C7967656E657261, key1 ^ 0x7465646279746573};
  const auto mix = [&v](int to, int from, int rotation) {
    v[to] += v[from];
    v[from] = std::rotl(v[from], rotation) ^ v[to];
  };
  const auto rounds = [&](int count) {
    for (int round = 0; round < count; ++round) {
      mix(0, 1, 13);
      mix(2, 3, 16);
      v[0] = std::rotl(v[0], 32);
      mix(2, 1, 17);
      mix(0, 3, 21);
      v[2] = std::rotl(v[2], 32);
    }
  };
  constexpr std::uint64_t length_block = std::uint64_t{sizeof word} << 56;
  for (const std::uint64_t block : {word, length_block}) {
    v[3] ^= block;
    rounds(2);
    v[0] ^= block;
  }
  v[2] ^= 0xFF;
  rounds(4);
  return v[0] ^ v[1] ^ v[2] ^ v[3];
}

}  // namespace games::detail
