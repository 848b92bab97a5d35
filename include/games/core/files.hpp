#pragma once

#include <cstddef>
#include <filesystem>
#include <string>
#include <string_view>

namespace games::detail {

/// A file's bytes. Raises `FileError`, or `TooLarge` without reading past `max_bytes`.
std::string read_file(const std::filesystem::path& path, std::size_t max_bytes);

/// Replaces a file in one step: a kill or a full disk leaves the old one whole.
void write_file_atomically(const std::filesystem::path& path, std::string_view bytes);

/// Adds to the end of a file, which is made if need be.
void append_to_file(const std::filesystem::path& path, std::string_view bytes);

}  // namespace games::detail
