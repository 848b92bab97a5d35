#include <optional>

#include "inputs.hpp"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {  // NOLINT
  const auto [start, text] = fuzz::Input(data, size);
  games::Options options = start.options();
  options.erase("fleets");
  std::optional<games::Match> match;
  try {
    match.emplace(start.name(), options, games::Setup{.position = std::string(text)});
  } catch (const games::ParseError&) {
    return 0;
  }
  fuzz::check(*match);
  if (match->is_over()) return 0;
  match->play(games::Engine({.seed = 1, .algorithm = games::Algorithm::random}).choose(*match));
  fuzz::require(games::Match(start.name(), options, {match->position()}).position() ==
                match->position());
  return 0;
}
