#pragma once

#include <cstddef>
#include <filesystem>
#include <memory>
#include <span>

namespace games::detail {

/// A read-only memory-mapped file.
class MappedFile {
 public:
  /// Raises `FileError`.
  explicit MappedFile(const std::filesystem::path& path);

  std::span<const std::byte> bytes() const { return {pages_.get(), pages_.get_deleter().size}; }

 private:
  struct Unmap {
    std::size_t size;
    void operator()(std::byte* pages) const;
  };

  std::unique_ptr<std::byte, Unmap> pages_{nullptr, Unmap{0}};
};

}  // namespace games::detail
