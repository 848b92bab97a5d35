#include "core/file.hpp"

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

Descriptor::~Descriptor() {
  const int cause = errno;
  if (number_ >= 0) ::close(number_);
  errno = cause;
}

Descriptor Descriptor::open(const fs::path& path, int flags, mode_t mode) {
  int number = -1;
  do {
    number = ::open(path.c_str(), flags | O_CLOEXEC | O_NONBLOCK, mode);
  } while (number < 0 && errno == EINTR);
  return Descriptor(number);
}

bool Descriptor::is_at(const fs::path& path) const {
  struct stat opened{};
  struct stat named{};
  return ::fstat(number_, &opened) == 0 && ::stat(path.c_str(), &named) == 0 &&
         opened.st_dev == named.st_dev && opened.st_ino == named.st_ino;
}

File::File(const fs::path& path, int flags, Stop stop)
    : failure_(concat(flags == O_RDONLY ? "cannot read " : "cannot write ", path.string())),
      stop_(std::move(stop)) {
  const bool may_wait = is_pipe(path);
  // A pipe refuses a writer until it has a reader.
  while (!(descriptor_ = Descriptor::open(path, flags)) && errno == ENXIO && may_wait) {
    stop_.check();
    std::this_thread::sleep_for(std::chrono::milliseconds(milliseconds_between_stop_checks));
  }
  check(descriptor_.number());
}

File::File(Descriptor descriptor, const fs::path& shown, Stop stop)
    : failure_(concat("cannot write ", shown.string())),
      descriptor_(std::move(descriptor)),
      stop_(std::move(stop)) {}

void File::check(long result) const {
  if (result < 0) raise_file_error(failure_, {errno, std::generic_category()});
}

void File::wait_until_ready(short event) const {
  pollfd wanted{descriptor_.number(), event, 0};
  int ready = 0;
  while ((ready = ::poll(&wanted, 1, milliseconds_between_stop_checks)) <= 0) {
    if (errno != EINTR) check(ready);
    stop_.check();
  }
}

std::size_t File::read(char* bytes, std::size_t most) const {
  while (true) {
    wait_until_ready(POLLIN);  // Without this, a pipe that has no writer yet would seem empty.
    const ssize_t count = ::read(descriptor_.number(), bytes, most);
    if (count >= 0) return count;
    if (errno != EINTR && errno != EAGAIN) check(count);
  }
}

void File::write(std::string_view bytes) const {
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
