#pragma once

#include <filesystem>
#include <optional>
#include <string_view>

#include "core/file.hpp"

namespace games::detail {

/// A file that one writer at a time adds to. If it is moved or removed, the writing follows it, and
/// never reaches another file of its name.
class LogFile {
 public:
  /// Makes the file if need be. Raises `FileError` if another writer has it.
  explicit LogFile(std::filesystem::path path);
  LogFile(const LogFile&) = delete;
  LogFile& operator=(const LogFile&) = delete;
  ~LogFile();

  void append(std::string_view bytes);

 private:
  void hide_lock_from_children();

  std::filesystem::path path_;
  Descriptor lock_;
  void* mapping_ = nullptr;  ///< Holds the lock in place of `lock_`, where the system allows.
  pid_t process_;
  std::optional<File> writer_;
};

}  // namespace games::detail
