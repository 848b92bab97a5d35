// Any bytes are either refused with one of the library's errors, or give a puzzle whose clean text
// reads back as the same puzzle.

#include <cstddef>
#include <cstdint>
#include <cstdlib>
#include <optional>

#include <games/core/error.hpp>
#include <games/engines/battleship/puzzle.hpp>

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer sets the name.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using games::battleship::Puzzle;
  std::optional<Puzzle> puzzle;
  try {
    puzzle = Puzzle::parse({reinterpret_cast<const char*>(data), size});
  } catch (const games::ParseError&) {
    return 0;
  } catch (const games::TooLarge&) {
    return 0;
  }
  if (Puzzle::parse(puzzle->to_string()) != *puzzle) std::abort();
  return 0;
}
