#include <memory>
#include <sys/mman.h>
#include <unistd.h>

#include <games/core/error.hpp>
#include <games/core/memory.hpp>
#include <games/core/text.hpp>

namespace games::detail {

namespace {
[[maybe_unused]] constexpr std::size_t min_bytes_for_huge_pages = std::size_t{4} << 20;
}

void prefer_huge_pages([[maybe_unused]] void* data, [[maybe_unused]] std::size_t bytes) {
#ifdef MADV_HUGEPAGE
  if (bytes < min_bytes_for_huge_pages) return;
  const auto page = static_cast<std::size_t>(::sysconf(_SC_PAGESIZE));
  std::align(page, page, data, bytes);
  ::madvise(data, bytes - bytes % page, MADV_HUGEPAGE);
#endif
}

ZeroedBlock::ZeroedBlock(std::size_t bytes) {
  int flags = MAP_PRIVATE | MAP_ANONYMOUS;
#ifdef MAP_NORESERVE
  flags |= MAP_NORESERVE;
#endif
#ifdef MAP_POPULATE
  // Pre-fault small pages. One that is read and then written faults twice, and the second fault
  // interrupts every thread (a TLB shootdown).
  if (bytes < min_bytes_for_huge_pages) flags |= MAP_POPULATE;
#endif
  void* data = ::mmap(nullptr, bytes, PROT_READ | PROT_WRITE, flags, -1, 0);
  if (data == MAP_FAILED) {
    throw TooLarge(concat("the system would not give ", bytes, " bytes; ask for less memory"));
  }
  data_ = {data, Unmap{bytes}};
  prefer_huge_pages(data, bytes);
}

void ZeroedBlock::Unmap::operator()(void* data) const { ::munmap(data, bytes); }

}  // namespace games::detail
