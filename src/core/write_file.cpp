// Saving a file: what `open(path, "w")` would do, but in one step wherever that is possible.

#include <algorithm>
#include <cerrno>
#include <climits>
#include <fcntl.h>
#include <optional>
#include <sys/file.h>
#include <unistd.h>

#ifdef __linux__
#include <sys/xattr.h>
#endif

#include <games/core/text.hpp>

#include "core/file.hpp"
#include "core/files.hpp"

namespace games::detail {

namespace {

namespace fs = std::filesystem;

/// The number of this process's own descriptor that a path such as /dev/fd/1 names.
std::optional<int> own_descriptor(const fs::path& path) {
  std::error_code ignored;
  const auto number = parse_integer(path.filename().string());
  if (!number || *number < 0 || *number > INT_MAX) return std::nullopt;
  if (!fs::equivalent(path.parent_path(), "/dev/fd", ignored)) return std::nullopt;
  return static_cast<int>(*number);
}

/// Where a chain of symbolic links ends, even if no file is there yet.
fs::path follow_links(fs::path path) {
  constexpr int most_links = 40;  // As in Linux. Opening the path then reports the loop.
  for (int links = 0; links < most_links && !own_descriptor(path); ++links) {
    std::error_code no_link;
    const fs::path next = fs::read_symlink(path, no_link);
    if (no_link) break;
    path = path.parent_path() / next;
  }
  return path;
}

/// Access control lists are among these.
void copy_extended_attributes([[maybe_unused]] int from, [[maybe_unused]] int to) {
#ifdef __linux__
  std::string names(XATTR_LIST_MAX, '\0');
  std::string value(XATTR_SIZE_MAX, '\0');
  names.resize(std::max<ssize_t>(::flistxattr(from, names.data(), names.size()), 0));
  for (const std::string_view name : split(names, {"\0", 1})) {
    const std::string terminated(name);
    const ssize_t size = ::fgetxattr(from, terminated.c_str(), value.data(), value.size());
    if (size >= 0) ::fsetxattr(to, terminated.c_str(), value.data(), size, 0);
  }
#endif
}

/// A hidden file that is written whole and then renamed. Its writer holds a lock on it, so one that
/// is not locked was left by a killed process, and the next save in that folder removes it.
class Draft {
 public:
  /// If no draft can be made in the folder, it is false, and `errno` has the cause.
  Draft(const fs::path& folder, mode_t mode) {
    constexpr int names_swept = 16;
    for (int number = 0; number < names_swept; ++number) remove_if_abandoned(name(folder, number));
    for (int number = 0; !file_; ++number) {
      path_ = name(folder, number);
      file_ = Descriptor::open(path_, O_WRONLY | O_CREAT | O_EXCL, mode);
      if (!file_ && errno != EEXIST) return;
      // Until it is locked, another save may take it for an abandoned one.
      if (file_ && ((!try_lock(file_) && errno == EWOULDBLOCK) || !file_.is_at(path_))) {
        file_ = Descriptor();
      }
    }
  }

  Draft(const Draft&) = delete;
  Draft& operator=(const Draft&) = delete;

  ~Draft() {
    if (!file_) return;
    if (file_.is_at(path_)) ::unlink(path_.c_str());
    ::flock(file_.number(), LOCK_UN);  // A child that was forked meanwhile must not keep the lock.
  }

  explicit operator bool() const { return static_cast<bool>(file_); }

  /// False if this user cannot give a file the old one's owner.
  bool take_metadata_of(const Descriptor& old, const struct stat& status) const {
    struct stat own{};
    ::fstat(file_.number(), &own);
    const bool same_owner = own.st_uid == status.st_uid && own.st_gid == status.st_gid;
    if (!same_owner && ::fchown(file_.number(), status.st_uid, status.st_gid) != 0) return false;
    ::fchmod(file_.number(), status.st_mode);
    copy_extended_attributes(old.number(), file_.number());
    return true;
  }

  /// False if the target cannot be replaced, as when a container has that one file mounted.
  bool replace(const fs::path& target, std::string_view bytes, const fs::path& shown) const {
    const File file(Descriptor(::fcntl(file_.number(), F_DUPFD_CLOEXEC, 0)), shown);
    file.check(file.descriptor().number());
    file.write(bytes);
    file.check(::fsync(file_.number()));
    const int result = ::rename(path_.c_str(), target.c_str());
    if (errno != EBUSY) file.check(result);
    return result == 0;
  }

 private:
  static fs::path name(const fs::path& folder, int number) {
    return folder / concat(".sixgames-", number, ".part");
  }

  static bool try_lock(const Descriptor& file) {
    return ::flock(file.number(), LOCK_EX | LOCK_NB) == 0;
  }

  static void remove_if_abandoned(const fs::path& path) {
    const auto file = Descriptor::open(path, O_WRONLY | O_NOFOLLOW);
    if (file && try_lock(file) && file.is_at(path)) ::unlink(path.c_str());
  }

  fs::path path_;
  Descriptor file_;
};

/// Grows the file first, so that a full disk is found while the old bytes are still whole.
void overwrite(const File& file, std::size_t old_size, std::string_view bytes) {
  const int number = file.descriptor().number();
  if (bytes.size() > old_size) {
    try {
      file.check(::lseek(number, static_cast<off_t>(old_size), SEEK_SET));
      file.write(bytes.substr(old_size));
      file.check(::lseek(number, 0, SEEK_SET));
    } catch (const FileError&) {
      file.check(::ftruncate(number, static_cast<off_t>(old_size)));
      throw;
    }
  }
  file.write(bytes.substr(0, old_size));
  file.check(::ftruncate(number, static_cast<off_t>(bytes.size())));
}

[[noreturn]] void fail_to_write(const fs::path& path) {
  const std::error_code cause(errno, std::generic_category());
  raise_file_error(concat("cannot write ", path.string()), cause);
}

}  // namespace

void write_file_atomically(const fs::path& path, std::string_view bytes, const Stop& stop) {
  const fs::path target = follow_links(path);
  if (const auto number = own_descriptor(target)) {
    if (*number > STDERR_FILENO) return File(path, O_WRONLY | O_TRUNC, stop).write(bytes);
    // Opened anew, /dev/stdout would overwrite the rest of the program's output.
    Descriptor copy(::fcntl(*number, F_DUPFD_CLOEXEC, 0));
    if (!copy) fail_to_write(path);
    return File(std::move(copy), path, stop).write(bytes);
  }

  struct stat status{};
  if (::stat(path.c_str(), &status) != 0) {
    if (errno != ENOENT) fail_to_write(path);
    const Draft draft(target.parent_path(), 0666);
    if (!draft || !draft.replace(target, bytes, path)) fail_to_write(path);
    return;
  }

  const File old(path, O_WRONLY, stop);  // This refuses a file that the user may not write.
  if (!S_ISREG(status.st_mode)) return old.write(bytes);
  // Replacing a file would part it from its other hard links.
  if (status.st_nlink == 1) {
    const Draft draft(target.parent_path(), 0600);
    if (draft && draft.take_metadata_of(old.descriptor(), status) &&
        draft.replace(target, bytes, path)) {
      return;
    }
  }
  overwrite(old, status.st_size, bytes);
}

}  // namespace games::detail
