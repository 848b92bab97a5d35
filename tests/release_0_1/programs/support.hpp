#pragma once

// The programs run in ../files, and open the release's files by relative paths.

#include <algorithm>
#include <filesystem>
#include <fstream>
#include <iterator>
#include <random>
#include <string>
#include <vector>

#include <doctest/doctest.h>

namespace release {

using Texts = std::vector<std::string>;

/// The order of moves is not promised.
inline Texts sorted(Texts texts) {
  std::sort(texts.begin(), texts.end());
  return texts;
}

inline std::string text_of(const std::filesystem::path& path) {
  std::ifstream file(path, std::ios::binary);
  return {std::istreambuf_iterator<char>(file), {}};
}

/// A new folder that is removed with its contents at the end of the scope.
struct ScratchFolder {
  std::filesystem::path path = std::filesystem::temp_directory_path() /
                               ("games-release-" + std::to_string(std::random_device()()));

  ScratchFolder() { std::filesystem::create_directories(path); }
  ScratchFolder(const ScratchFolder&) = delete;
  ScratchFolder& operator=(const ScratchFolder&) = delete;
  ~ScratchFolder() { std::filesystem::remove_all(path); }
};

}  // namespace release
