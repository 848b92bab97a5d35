#pragma once

#include <cstddef>
#include <filesystem>
#include <string>
#include <string_view>
#include <sys/stat.h>
#include <utility>

#include <games/core/stop.hpp>

namespace games::detail {

/// Owns a POSIX file descriptor, or holds none after a failed `open`.
class Descriptor {
 public:
  explicit Descriptor(int number = -1) : number_(number) {}
  Descriptor(Descriptor&& other) noexcept : number_(std::exchange(other.number_, -1)) {}
  Descriptor& operator=(Descriptor&& other) noexcept {
    std::swap(number_, other.number_);
    return *this;
  }
  ~Descriptor();

  /// Never waits for the other end of a pipe. On failure, `errno` has the cause.
  static Descriptor open(const std::filesystem::path& path, int flags, mode_t mode = 0666);

  explicit operator bool() const { return number_ >= 0; }
  int number() const { return number_; }

  /// Whether `path` still leads to this file, which another process may have removed or replaced.
  bool is_at(const std::filesystem::path& path) const;

 private:
  int number_;
};

/// An open file whose failures are reported under the name that the user gave. Waits on a pipe
/// outlast signals, and end on a stop.
class File {
 public:
  /// Raises `FileError`.
  File(const std::filesystem::path& path, int flags, Stop stop = {});

  /// A file for writing that is open already.
  File(Descriptor descriptor, const std::filesystem::path& shown, Stop stop = {});

  const Descriptor& descriptor() const { return descriptor_; }

  /// Raises `FileError`, with the cause in `errno`, if a system call's result is negative.
  void check(long result) const;

  /// Reads some bytes, and none at the end of the file.
  std::size_t read(char* bytes, std::size_t most) const;
  void write(std::string_view bytes) const;

 private:
  void wait_until_ready(short event) const;

  std::string failure_;
  Descriptor descriptor_;
  Stop stop_;
};

}  // namespace games::detail
