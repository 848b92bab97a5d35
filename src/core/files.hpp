#pragma once

// Reading and writing whole files, and reporting their errors.

#include <cstddef>
#include <filesystem>
#include <string>
#include <string_view>

#include <games/core/error.hpp>
#include <games/core/stop.hpp>

namespace games::detail {

/// Raises `FileError` or `FileMissing`, with a message that starts with `error_prefix`.
[[noreturn]] void raise_file_error(std::string_view error_prefix, std::error_code cause);

/// A file's bytes. Raises `FileError`, or `TooLarge` without reading past `max_bytes`. The stop
/// ends a wait on a pipe.
std::string read_file(const std::filesystem::path& path, std::size_t max_bytes,
                      const Stop& stop = {});

/// Replaces a file atomically: a kill or a full disk leaves the old one intact. It follows symbolic
/// links, and keeps the owner and permissions. A file that cannot be replaced is written in place.
void write_file_atomically(const std::filesystem::path& path, std::string_view bytes,
                           const Stop& stop = {});

/// Creates the file if it does not exist.
void append_to_file(const std::filesystem::path& path, std::string_view bytes);

/// Returns N from the line `sixgames KIND N`. Raises `ParseError` for any other line, and unless N
/// is from 1 to `newest_version`.
int check_heading(std::string_view line, std::size_t line_number, std::string_view kind,
                  int newest_version);

/// Runs `parse`, and puts the file's name before the message of a `ParseError`.
template <class Parse>
auto in_file(const std::filesystem::path& path, const Parse& parse) {
  try {
    return parse();
  } catch (const ParseError& error) {
    throw ParseError(path.string() + ": " + error.what());
  }
}

}  // namespace games::detail
