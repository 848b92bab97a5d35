#include <sys/mman.h>

#include <games/core/error.hpp>
#include <games/core/memory.hpp>
#include <games/core/text.hpp>

namespace games::detail {

ZeroedBlock::ZeroedBlock(std::size_t bytes) {
  void* data = ::mmap(nullptr, bytes, PROT_READ | PROT_WRITE,
                      MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE, -1, 0);
  if (data == MAP_FAILED) {
    throw TooLarge(concat("the system would not give ", bytes, " bytes; ask for less memory"));
  }
  data_ = {data, Unmap{bytes}};
#ifdef MADV_HUGEPAGE
  // Tables are read at random, and small pages would miss the address cache each time.
  if (bytes >= (std::size_t{4} << 20)) ::madvise(data, bytes, MADV_HUGEPAGE);
#endif
}

void ZeroedBlock::Unmap::operator()(void* data) const { ::munmap(data, bytes); }

}  // namespace games::detail
