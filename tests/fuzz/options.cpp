#include <optional>

#include "inputs.hpp"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {  // NOLINT
  const auto [start, text] = fuzz::Input(data, size);
  games::Options options;
  for (const auto line : games::detail::split_lines(text)) {
    const auto parts = games::detail::split(line, "=");
    if (parts.size() == 2) options[std::string(parts[0])] = std::string(parts[1]);
  }
  std::optional<games::Match> match;
  try {
    match.emplace(start.name(), options,
                  games::Setup{.seed = 1, .stop = games::Stop().after(0.05)});
  } catch (const games::Error&) {
    return 0;
  }
  fuzz::check(*match);
  return 0;
}
