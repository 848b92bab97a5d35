// Runs a fuzz target on each file of a folder.

#include <cstdint>
#include <filesystem>

#include "core/files.hpp"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size);  // NOLINT

int main(int argc, char** argv) {
  int replayed = 0;
  for (const auto& file : std::filesystem::directory_iterator(argv[argc - 1])) {
    const std::string bytes = games::detail::read_file(file, 1 << 20);
    LLVMFuzzerTestOneInput(reinterpret_cast<const std::uint8_t*>(bytes.data()), bytes.size());
    ++replayed;
  }
  return replayed > 0 ? 0 : 1;
}
