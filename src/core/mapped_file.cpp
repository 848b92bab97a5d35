#include "core/mapped_file.hpp"

#include <cerrno>
#include <fcntl.h>
#include <sys/mman.h>
#include <system_error>
#include <unistd.h>

#include <games/core/error.hpp>
#include <games/core/text.hpp>

namespace games::detail {

MappedFile::MappedFile(const std::filesystem::path& path) {
  std::error_code error;
  const std::size_t size = std::filesystem::file_size(path, error);  // Only plain files have one.
  if (!error && size != 0) {
    const int file = ::open(path.c_str(), O_RDONLY | O_CLOEXEC);
    void* pages = file < 0 ? MAP_FAILED : ::mmap(nullptr, size, PROT_READ, MAP_SHARED, file, 0);
    if (pages == MAP_FAILED) {
      error.assign(errno, std::generic_category());
    } else {
      pages_ = {static_cast<std::byte*>(pages), Unmap{size}};
    }
    if (file >= 0) ::close(file);
  }
  if (error) throw FileError(concat("cannot read ", path.string(), ": ", error.message()));
}

void MappedFile::Unmap::operator()(std::byte* pages) const { ::munmap(pages, size); }

}  // namespace games::detail
