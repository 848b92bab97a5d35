#pragma once

#include <cstddef>
#include <memory>

namespace games::detail {

/// Asks for transparent huge pages, which cause fewer TLB misses and are freed much faster. It does
/// nothing for a small block.
void prefer_huge_pages(void* data, std::size_t bytes);

/// Zeroed memory from `mmap`. A large block costs nothing until it is touched, so a search with a
/// large table meets a short time limit even on its first call.
class ZeroedBlock {
 public:
  ZeroedBlock() = default;

  /// Raises `TooLarge` if the system refuses.
  explicit ZeroedBlock(std::size_t bytes);

  template <class T>
  T* as() const {
    return static_cast<T*>(data_.get());
  }

 private:
  struct Unmap {
    std::size_t bytes;
    void operator()(void* data) const;
  };

  std::unique_ptr<void, Unmap> data_{nullptr, Unmap{0}};
};

}  // namespace games::detail
