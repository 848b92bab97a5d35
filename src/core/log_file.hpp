#pragma once

#include <filesystem>
#include <optional>
#include <string_view>

#include "core/open_file.hpp"

namespace games::detail {

/// An append-only file with an exclusive lock (`flock`). Writes follow the file if it is moved or
/// removed, and never reach another file of the same name.
class LogFile {
 public:
  /// Creates the file if it does not exist. Raises `FileError` if another writer holds the lock.
  explicit LogFile(std::filesystem::path path);
  LogFile(const LogFile&) = delete;
  LogFile& operator=(const LogFile&) = delete;
  ~LogFile();

  /// Whether it is a pipe or a device, which is not locked and cannot be read back.
  bool is_stream() const { return is_stream_; }

  void append(std::string_view bytes);

 private:
  void hide_lock_from_children();

  std::filesystem::path path_;
  bool is_stream_ = false;
  FileDescriptor lock_;
  void* mapping_ = nullptr;  ///< Holds the lock in place of `lock_`, where the system allows.
  pid_t process_;
  std::optional<OpenFile> writer_;
};

}  // namespace games::detail
