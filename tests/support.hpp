#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include <doctest/doctest.h>

#include <games/core/random.hpp>
#include <games/core/text.hpp>

#include "core/files.hpp"

namespace support {

inline std::filesystem::path data_path(const std::string& name) {
  return std::filesystem::path(GAMES_TEST_DATA) / name;
}

/// The rows of a table of reference values, without its heading.
inline std::vector<std::vector<std::string>> reference_rows(const std::string& name) {
  const std::string text = games::detail::read_file(data_path(name), 1 << 20);
  std::vector<std::vector<std::string>> rows;
  for (const auto line : games::detail::split_lines(text)) {
    const auto fields = games::detail::split(line, "\t");
    rows.emplace_back(fields.begin(), fields.end());
  }
  rows.erase(rows.begin());
  return rows;
}

/// A new folder that is removed with its contents at the end of the scope.
struct ScratchFolder {
  std::filesystem::path path = std::filesystem::temp_directory_path() /
                               games::detail::concat("games-test-", games::detail::fresh_seed());

  ScratchFolder() { std::filesystem::create_directories(path); }
  ScratchFolder(const ScratchFolder&) = delete;
  ScratchFolder& operator=(const ScratchFolder&) = delete;
  ~ScratchFolder() { std::filesystem::remove_all(path); }
};

}  // namespace support

/// Checks the type of an error, and that its message holds `words`.
#define CHECK_RAISES(expression, Type, words) \
  CHECK_THROWS_WITH_AS(static_cast<void>(expression), doctest::Contains(words), Type)
