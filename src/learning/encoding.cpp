#include <numeric>

#include <games/learning/encoding.hpp>
#include <games/learning/packing.hpp>

namespace games::detail {

Symmetry identity_symmetry(const Shapes& shapes) {
  Symmetry identity{std::vector<int>(shapes.observation_size()), std::vector<int>(shapes.actions)};
  std::iota(identity.observation.begin(), identity.observation.end(), 0);
  std::iota(identity.actions.begin(), identity.actions.end(), 0);
  return identity;
}

void refuse_unnumbered_move() {
  throw InvalidOption("a legal move here has no action number under this game's options");
}

void unpack_actions(std::span<const std::uint64_t> words, std::span<std::uint8_t> mask) {
  std::uint8_t* bytes = mask.data();
  std::size_t left = mask.size();
  for (; left >= 64; left -= 64, bytes += 64, words = words.subspan(1)) {
    spread_bits<64>(words.front(), bytes);
  }
  std::uint64_t bits = left > 0 ? words.front() : 0;
  for (; left >= 8; left -= 8, bytes += 8, bits >>= 8) spread_bits<8>(bits, bytes);
  for (; left > 0; --left, bits >>= 1) *bytes++ = bits & 1;
}

}  // namespace games::detail
