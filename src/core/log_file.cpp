#include "core/log_file.hpp"

#include <cerrno>
#include <fcntl.h>
#include <sys/file.h>
#include <sys/mman.h>
#include <unistd.h>

#include <games/core/error.hpp>
#include <games/core/text.hpp>

namespace games::detail {

LogFile::LogFile(std::filesystem::path path) : path_(std::move(path)), process_(::getpid()) {
  std::error_code ignored;
  is_stream_ = std::filesystem::is_other(path_, ignored);
  if (is_stream_) return;
  do {
    lock_ = FileDescriptor::open(path_, O_RDONLY | O_CREAT);
    if (!lock_) raise_write_error(path_);
    // A file system without locks gives another error, and the log is then used unlocked.
    if (::flock(lock_.number(), LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK) {
      throw FileError(concat("cannot write ", path_.string(), ": another run is writing to it"),
                      std::make_error_code(std::errc::operation_would_block));
    }
  } while (!lock_.is_at(path_));
  // A read-only log can still be read, so a failure to open it is reported only by `append`.
  if (auto writer = FileDescriptor::open(path_, O_WRONLY | O_APPEND)) {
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
  lock_ = FileDescriptor();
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
