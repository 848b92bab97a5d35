#include <cstring>

#include <games/core/shared_stack.hpp>

namespace games::detail {

void ByteArchive::read(std::size_t index, void* item, std::size_t item_size) const {
  std::memcpy(item, bytes_.read()->data() + index * item_size, item_size);
}

void ByteArchive::push(const void* item, std::size_t item_size) {
  std::vector<std::byte>& bytes = bytes_.write();
  bytes.resize((size_ + 1) * item_size);
  std::memcpy(&bytes[size_++ * item_size], item, item_size);
}

void ByteArchive::pop(std::size_t count, std::size_t item_size) {
  bytes_.write().resize((size_ - count) * item_size);
  size_ -= count;
}

}  // namespace games::detail
