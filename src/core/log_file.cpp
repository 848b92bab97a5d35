#include "core/log_file.hpp"

#include <cerrno>
#include <fcntl.h>
#include <sys/file.h>
#include <sys/mman.h>
#include <unistd.h>

#include <games/core/text.hpp>

#include "core/files.hpp"

namespace games::detail {

LogFile::LogFile(std::filesystem::path path) : path_(std::move(path)), process_(::getpid()) {
  const auto fail = [this](std::string_view note) {
    const std::error_code cause(errno, std::generic_category());
    if (note.empty()) raise_file_error(concat("cannot write ", path_.string()), cause);
    throw FileError(concat("cannot write ", path_.string(), ": ", note), cause);
  };
  std::error_code ignored;
  if (std::filesystem::is_other(path_, ignored)) return;  // A pipe or a device needs no lock.
  do {
    lock_ = Descriptor::open(path_, O_RDONLY | O_CREAT);
    if (!lock_) fail("");
    // A file system that has no locks gives another error, and the log goes unguarded.
    if (::flock(lock_.number(), LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK) {
      fail("another run is writing to it");
    }
  } while (!lock_.is_at(path_));
  // A log that is read-only can still give its results, so a failure waits for `append`.
  if (auto writer = Descriptor::open(path_, O_WRONLY | O_APPEND)) {
    writer_.emplace(std::move(writer), path_);
  }
  hide_lock_from_children();
}

// A forked child inherits descriptors with their locks, and the workers of a process pool may
// outlive a killed parent. So the file is mapped and the descriptor closed: the mapping then holds
// the lock, and can be kept from children.
void LogFile::hide_lock_from_children() {
#ifdef MADV_DONTFORK
  void* mapping = ::mmap(nullptr, 1, PROT_NONE, MAP_SHARED, lock_.number(), 0);
  if (mapping == MAP_FAILED) return;
  ::madvise(mapping, 1, MADV_DONTFORK);
  mapping_ = mapping;
  lock_ = Descriptor();
#endif
}

LogFile::~LogFile() {
  if (::getpid() != process_) return;
  if (mapping_ != nullptr) ::munmap(mapping_, 1);
  if (lock_) ::flock(lock_.number(), LOCK_UN);
}

void LogFile::append(std::string_view bytes) {
  if (!writer_) writer_.emplace(path_, O_WRONLY | O_APPEND);
  writer_->write(bytes);
}

}  // namespace games::detail
