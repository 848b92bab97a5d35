#include "inputs.hpp"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {  // NOLINT
  auto [match, text] = fuzz::Input(data, size);
  for (const auto move : games::detail::split_lines(text)) {
    const bool legal = match.is_legal(move);
    const std::size_t before = match.history().size();
    try {
      match.play(move);
      fuzz::require(legal);
    } catch (const games::IllegalMove&) {
      fuzz::require(!legal && match.history().size() == before);
    }
  }
  fuzz::check(match);
  return 0;
}
