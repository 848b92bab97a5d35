#include "core/mapped_file.hpp"

#include <cerrno>
#include <fcntl.h>
#include <sys/mman.h>
#include <system_error>

#include <games/core/text.hpp>

#include "core/files.hpp"
#include "core/open_file.hpp"

namespace games::detail {

MappedFile::MappedFile(const std::filesystem::path& path) {
  std::error_code error;
  const std::size_t size = std::filesystem::file_size(path, error);  // Only plain files have one.
  if (!error && size != 0) {
    const auto file = FileDescriptor::open(path, O_RDONLY);
    void* pages =
        file ? ::mmap(nullptr, size, PROT_READ, MAP_SHARED, file.number(), 0) : MAP_FAILED;
    if (pages == MAP_FAILED) {
      error.assign(errno, std::generic_category());
    } else {
      pages_ = {static_cast<std::byte*>(pages), Unmap{size}};
    }
  }
  if (error) raise_file_error(concat("cannot read ", path.string()), error);
}

void MappedFile::Unmap::operator()(std::byte* pages) const { ::munmap(pages, size); }

}  // namespace games::detail
