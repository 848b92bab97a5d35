#pragma once

// Thin wrappers of POSIX file descriptors. "core/files.hpp" reads and writes whole files.

#include <cstddef>
#include <filesystem>
#include <string>
#include <string_view>
#include <sys/stat.h>
#include <utility>

#include <games/core/stop.hpp>

namespace games::detail {

/// Owns a POSIX file descriptor, or holds none after a failed `open`.
class FileDescriptor {
 public:
  explicit FileDescriptor(int number = -1) : number_(number) {}
  FileDescriptor(FileDescriptor&& other) noexcept : number_(std::exchange(other.number_, -1)) {}
  FileDescriptor& operator=(FileDescriptor&& other) noexcept {
    std::swap(number_, other.number_);
    return *this;
  }
  ~FileDescriptor();

  /// Never waits for the other end of a pipe. On failure, `errno` has the cause.
  static FileDescriptor open(const std::filesystem::path& path, int flags, mode_t mode = 0666);

  explicit operator bool() const { return number_ >= 0; }
  int number() const { return number_; }

  /// Whether `path` still leads to this file, which another process may have removed or replaced.
  bool is_at(const std::filesystem::path& path) const;

 private:
  int number_;
};

/// Raises `FileError` or `FileMissing` for a failed write to `path`, with the cause in `errno`.
[[noreturn]] void raise_write_error(const std::filesystem::path& path);

/// An open file whose errors name the path that the user gave. A wait on a pipe is retried after a
/// signal, and ends on a stop.
class OpenFile {
 public:
  /// Raises `FileError`.
  OpenFile(const std::filesystem::path& path, int flags, Stop stop = {});

  /// Takes over a descriptor that is open for writing.
  OpenFile(FileDescriptor descriptor, const std::filesystem::path& reported_path, Stop stop = {});

  const FileDescriptor& descriptor() const { return descriptor_; }

  /// Raises `FileError`, with the cause in `errno`, if a system call's result is negative.
  void check(long result) const;

  /// Returns the number of bytes read: 0 at the end of the file.
  std::size_t read(char* bytes, std::size_t max_bytes) const;
  void write(std::string_view bytes) const;

 private:
  void wait_until_ready(short event) const;

  std::string error_prefix_;
  FileDescriptor descriptor_;
  Stop stop_;
};

}  // namespace games::detail
