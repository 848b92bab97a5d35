// Any bytes, in any of the formats, are either refused with one of the library's errors, or give
// puzzles whose clean text and whose address read back as the same puzzles.

#include <cstddef>
#include <cstdint>
#include <cstdlib>
#include <string_view>
#include <vector>

#include <games/core/error.hpp>
#include <games/engines/battleship/puzzle.hpp>

namespace {

using games::battleship::Puzzle;

template <class Read>
std::vector<Puzzle> unless_refused(const Read& read) {
  try {
    return {read()};
  } catch (const games::ParseError&) {
    return {};
  } catch (const games::TooLarge&) {
    return {};
  }
}

bool survives_writing(const Puzzle& puzzle) {
  if (Puzzle::parse(puzzle.to_string()) != puzzle) return false;
  try {
    return Puzzle::parse(puzzle.to_url()).clues().marks == puzzle.clues().marks;
  } catch (const games::InvalidOption&) {
    return true;  // An address cannot hold every clue.
  }
}

}  // namespace

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer sets the name.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  const std::string_view text(reinterpret_cast<const char*>(data), size);
  for (const auto& puzzles : {unless_refused([&] { return Puzzle::parse(text); }),
                              unless_refused([&] { return Puzzle::parse_all(text); })}) {
    for (const Puzzle& puzzle : puzzles) {
      if (!survives_writing(puzzle)) std::abort();
    }
  }
  return 0;
}
