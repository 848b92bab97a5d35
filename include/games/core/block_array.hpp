#pragma once

#include <cstddef>
#include <cstdint>
#include <new>
#include <type_traits>
#include <vector>

namespace games::detail {

/// The memory of a `BlockArray`. It knows only the size of an item, so that it is compiled once.
class Blocks {
 public:
  static constexpr std::size_t items_per_block = 1 << 12;

  Blocks(std::size_t item_size, std::size_t alignment);
  Blocks(const Blocks&) = delete;
  Blocks& operator=(const Blocks&) = delete;
  ~Blocks();

  std::size_t capacity() const { return blocks_.size() * items_per_block; }
  void* operator[](std::size_t block) const { return blocks_[block]; }

  /// Adds some blocks, and subtracts their size from `bytes_left`; or raises `TooLarge`.
  void grow(std::size_t& bytes_left);

 private:
  std::size_t block_bytes_;
  std::align_val_t alignment_;
  std::vector<void*> blocks_;
  std::vector<void*> slabs_;
};

/// A segmented array. It grows without moving its items, so it never pauses to copy them or needs
/// twice their memory.
template <class T>
class BlockArray {
 public:
  BlockArray() = default;
  BlockArray(const BlockArray&) = delete;
  BlockArray& operator=(const BlockArray&) = delete;

  ~BlockArray() {
    if constexpr (!std::is_trivially_destructible_v<T>) {
      for (std::uint32_t index = 0; index < size_; ++index) address_of(index)->~T();
    }
  }

  std::uint32_t size() const { return size_; }
  T& operator[](std::uint32_t index) { return *address_of(index); }

  /// Subtracts what it allocates from `bytes_left`, or raises `TooLarge`.
  void push_back(const T& item, std::size_t& bytes_left) {
    if (size_ == blocks_.capacity()) blocks_.grow(bytes_left);
    new (address_of(size_++)) T(item);
  }

 private:
  T* address_of(std::uint32_t index) {
    return static_cast<T*>(blocks_[index / Blocks::items_per_block]) +
           index % Blocks::items_per_block;
  }

  Blocks blocks_{sizeof(T), alignof(T)};
  std::uint32_t size_ = 0;
};

}  // namespace games::detail
