// Both sides of UGI: the input is a host's commands to a server, and an engine's answers to a host.

#include <cstdio>
#include <memory>

#include "inputs.hpp"
#include "play/ugi_text.hpp"

namespace {

void read_as_answers(std::string_view text) {
  for (std::string_view line : games::detail::split_lines(text)) {
    games::detail::take_word(line);
    games::detail::DeclaredOption::parse(line).refusal_of(line);
  }
}

void serve_commands(std::string_view text, const std::string& game) {
  using File = std::unique_ptr<std::FILE, int (*)(std::FILE*)>;
  const File input(std::tmpfile(), std::fclose);
  const File output(std::tmpfile(), std::fclose);
  std::fwrite(text.data(), 1, text.size(), input.get());
  if (std::fseek(input.get(), 0, SEEK_SET) != 0) std::abort();
  games::UgiSettings settings{.engine = {.seed = 0, .seconds = 0.002, .memory = 1 << 20},
                              .input = fileno(input.get()),
                              .output = fileno(output.get()),
                              .stop = games::Stop().after(1)};
  try {
    games::serve_ugi(game, settings);
  } catch (const games::Stopped&) {  // NOLINT(bugprone-empty-catch): no other error may come out.
  }
}

}  // namespace

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {  // NOLINT
  if (size == 0) return 0;
  const std::string_view text(reinterpret_cast<const char*>(data) + 1, size - 1);
  const auto names = games::names();
  read_as_answers(text);
  serve_commands(text, names[data[0] % names.size()]);
  return 0;
}
