#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <limits>
#include <vector>

#include <games/core/error.hpp>
#include <games/core/memory.hpp>

namespace games::detail {

/// A segmented array. It grows without moving its items, so it never pauses to copy them or needs
/// twice their memory.
template <class T>
class BlockArray {
 public:
  BlockArray() = default;
  BlockArray(const BlockArray&) = delete;
  BlockArray& operator=(const BlockArray&) = delete;
  ~BlockArray() = default;

  std::uint32_t size() const { return size_; }
  T& operator[](std::uint32_t index) { return blocks_[index / block_size][index % block_size]; }

  /// Subtracts what it allocates from `bytes_left`, or raises `TooLarge`.
  void push_back(const T& item, std::size_t& bytes_left) {
    if (size_ == blocks_.size() * block_size) grow(bytes_left);
    slabs_.back().push_back(item);
    ++size_;
  }

 private:
  static constexpr std::size_t block_size = 1 << 12;
  static constexpr std::size_t block_bytes = block_size * sizeof(T) + 4 * sizeof(std::vector<T>);

  /// Allocates many blocks as one slab, so that huge pages can back it: a gigabyte of small pages
  /// takes a tenth of a second to free.
  [[gnu::noinline]] void grow(std::size_t& bytes_left) {
    if (bytes_left < block_bytes || size_ > std::numeric_limits<std::int32_t>::max()) {
      throw TooLarge("the positions do not fit in memory");
    }
    const std::size_t blocks = 1 + std::min(blocks_.size(), bytes_left / block_bytes) / 4;
    blocks_.reserve(blocks_.size() + blocks);
    std::vector<T>& slab = slabs_.emplace_back();
    slab.reserve(blocks * block_size);
    prefer_huge_pages(slab.data(), blocks * block_size * sizeof(T));
    for (std::size_t block = 0; block < blocks; ++block) {
      blocks_.push_back(slab.data() + block * block_size);
    }
    bytes_left -= blocks * block_bytes;
  }

  std::vector<std::vector<T>> slabs_;
  std::vector<T*> blocks_;
  std::uint32_t size_ = 0;
};

}  // namespace games::detail
