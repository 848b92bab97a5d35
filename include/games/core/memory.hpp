#pragma once

#include <cstddef>
#include <memory>

namespace games::detail {

/// Huge pages miss the address cache less, and are freed far sooner. Small blocks are left be.
void prefer_huge_pages(void* data, std::size_t bytes);

/// Zeroed memory. A large block costs nothing until it is touched, so that a search with a large
/// table still keeps to a short time on its first call.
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
