#include <algorithm>
#include <limits>

#include <games/core/block_array.hpp>
#include <games/core/error.hpp>
#include <games/core/memory.hpp>

namespace games::detail {

Blocks::Blocks(std::size_t item_size, std::size_t alignment)
    : block_bytes_(items_per_block * item_size), alignment_(std::align_val_t{alignment}) {}

Blocks::~Blocks() {
  for (void* slab : slabs_) ::operator delete(slab, alignment_);
}

void Blocks::grow(std::size_t& bytes_left) {
  constexpr std::size_t bookkeeping = 96;  // For each block's share of the two lists, generously.
  const std::size_t cost = block_bytes_ + bookkeeping;
  if (bytes_left < cost || capacity() > std::numeric_limits<std::int32_t>::max()) {
    throw TooLarge("the positions do not fit in memory");
  }
  // Many blocks come in one slab, so that huge pages can back it: a gigabyte of small pages takes a
  // tenth of a second to free.
  const std::size_t count = 1 + std::min(blocks_.size(), bytes_left / cost) / 4;
  blocks_.reserve(blocks_.size() + count);
  slabs_.reserve(slabs_.size() + 1);
  auto* slab = static_cast<std::byte*>(::operator new(count * block_bytes_, alignment_));
  slabs_.push_back(slab);
  prefer_huge_pages(slab, count * block_bytes_);
  for (std::size_t block = 0; block < count; ++block)
    blocks_.push_back(slab + block * block_bytes_);
  bytes_left -= count * cost;
}

}  // namespace games::detail
