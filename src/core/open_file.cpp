#include "core/open_file.hpp"

#include <cerrno>
#include <chrono>
#include <fcntl.h>
#include <poll.h>
#include <thread>
#include <unistd.h>

#include <games/core/text.hpp>

#include "core/files.hpp"

namespace games::detail {

namespace {

namespace fs = std::filesystem;

constexpr int milliseconds_between_stop_checks = 20;

bool is_pipe(const fs::path& path) {
  std::error_code ignored;
  return fs::is_fifo(path, ignored);
}

}  // namespace

FileDescriptor::~FileDescriptor() {
  const int cause = errno;
  if (number_ >= 0) ::close(number_);
  errno = cause;
}

FileDescriptor FileDescriptor::open(const fs::path& path, int flags, mode_t mode) {
  int number = -1;
  do {
    number = ::open(path.c_str(), flags | O_CLOEXEC | O_NONBLOCK, mode);
  } while (number < 0 && errno == EINTR);
  return FileDescriptor(number);
}

bool FileDescriptor::is_at(const fs::path& path) const {
  struct stat opened{};
  struct stat named{};
  return ::fstat(number_, &opened) == 0 && ::stat(path.c_str(), &named) == 0 &&
         opened.st_dev == named.st_dev && opened.st_ino == named.st_ino;
}

void raise_write_error(const fs::path& path) {
  const std::error_code cause(errno, std::generic_category());
  raise_file_error(concat("cannot write ", path.string()), cause);
}

OpenFile::OpenFile(const fs::path& path, int flags, Stop stop)
    : error_prefix_(concat(flags == O_RDONLY ? "cannot read " : "cannot write ", path.string())),
      stop_(std::move(stop)) {
  const bool may_wait = is_pipe(path);
  // A non-blocking open of a pipe for writing fails with ENXIO until it has a reader.
  while (!(descriptor_ = FileDescriptor::open(path, flags)) && errno == ENXIO && may_wait) {
    stop_.check();
    std::this_thread::sleep_for(std::chrono::milliseconds(milliseconds_between_stop_checks));
  }
  check(descriptor_.number());
}

OpenFile::OpenFile(FileDescriptor descriptor, const fs::path& reported_path, Stop stop)
    : error_prefix_(concat("cannot write ", reported_path.string())),
      descriptor_(std::move(descriptor)),
      stop_(std::move(stop)) {}

void OpenFile::check(long result) const {
  if (result < 0) raise_file_error(error_prefix_, {errno, std::generic_category()});
}

void OpenFile::wait_until_ready(short event) const {
  pollfd wanted{descriptor_.number(), event, 0};
  int ready = 0;
  while ((ready = ::poll(&wanted, 1, milliseconds_between_stop_checks)) <= 0) {
    if (errno != EINTR) check(ready);
    stop_.check();
  }
}

std::size_t OpenFile::read(char* bytes, std::size_t max_bytes) const {
  while (true) {
    wait_until_ready(POLLIN);  // Without this, a pipe that has no writer yet would seem empty.
    const ssize_t count = ::read(descriptor_.number(), bytes, max_bytes);
    if (count >= 0) return count;
    if (errno != EINTR && errno != EAGAIN) check(count);
  }
}

void OpenFile::write(std::string_view bytes) const {
  while (!bytes.empty()) {
    const ssize_t count = ::write(descriptor_.number(), bytes.data(), bytes.size());
    if (count >= 0) {
      bytes.remove_prefix(count);
    } else if (errno == EINTR || errno == EAGAIN) {
      wait_until_ready(POLLOUT);
    } else {
      check(count);
    }
  }
}

}  // namespace games::detail
