// `write_file_atomically`: writes a temporary file and renames it over the target. Where that would
// behave differently from `open(path, "w")`, it writes in place.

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

#include "core/files.hpp"
#include "core/open_file.hpp"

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
  constexpr int max_links = 40;  // As in Linux. Opening the path then reports the loop.
  for (int links = 0; links < max_links && !own_descriptor(path); ++links) {
    std::error_code no_link;
    const fs::path next = fs::read_symlink(path, no_link);
    if (no_link) break;
    path = path.parent_path() / next;
  }
  return path;
}

/// Extended attributes include access control lists.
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
class TemporaryFile {
 public:
  /// If the file cannot be created, the object converts to false and `errno` has the cause.
  TemporaryFile(const fs::path& folder, mode_t mode) {
    constexpr int names_swept = 16;
    for (int number = 0; number < names_swept; ++number) remove_if_abandoned(name(folder, number));
    for (int number = 0; !file_; ++number) {
      path_ = name(folder, number);
      file_ = FileDescriptor::open(path_, O_WRONLY | O_CREAT | O_EXCL, mode);
      if (!file_ && errno != EEXIST) return;
      // Until it is locked, another save may take it for an abandoned one.
      if (file_ && ((!try_lock(file_) && errno == EWOULDBLOCK) || !file_.is_at(path_))) {
        file_ = FileDescriptor();
      }
    }
  }

  TemporaryFile(const TemporaryFile&) = delete;
  TemporaryFile& operator=(const TemporaryFile&) = delete;

  ~TemporaryFile() {
    if (!file_) return;
    if (file_.is_at(path_)) ::unlink(path_.c_str());
    ::flock(file_.number(), LOCK_UN);  // A child that was forked meanwhile must not keep the lock.
  }

  explicit operator bool() const { return static_cast<bool>(file_); }

  /// False if this user cannot give a file the old one's owner.
  bool copy_metadata_from(const FileDescriptor& old, const struct stat& status) const {
    struct stat own{};
    ::fstat(file_.number(), &own);
    const bool same_owner = own.st_uid == status.st_uid && own.st_gid == status.st_gid;
    if (!same_owner && ::fchown(file_.number(), status.st_uid, status.st_gid) != 0) return false;
    ::fchmod(file_.number(), status.st_mode);
    copy_extended_attributes(old.number(), file_.number());
    return true;
  }

  /// False if the target cannot be replaced, as when a container has that one file mounted.
  bool replace(const fs::path& target, std::string_view bytes,
               const fs::path& reported_path) const {
    const OpenFile file(FileDescriptor(::fcntl(file_.number(), F_DUPFD_CLOEXEC, 0)), reported_path);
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

  static bool try_lock(const FileDescriptor& file) {
    return ::flock(file.number(), LOCK_EX | LOCK_NB) == 0;
  }

  static void remove_if_abandoned(const fs::path& path) {
    const auto file = FileDescriptor::open(path, O_WRONLY | O_NOFOLLOW);
    if (file && try_lock(file) && file.is_at(path)) ::unlink(path.c_str());
  }

  fs::path path_;
  FileDescriptor file_;
};

/// Writes in place. It extends the file first, so that a full disk leaves the old bytes intact.
void overwrite(const OpenFile& file, std::size_t old_size, std::string_view bytes) {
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

}  // namespace

void write_file_atomically(const fs::path& path, std::string_view bytes, const Stop& stop) {
  const fs::path target = follow_links(path);
  if (const auto number = own_descriptor(target)) {
    if (*number > STDERR_FILENO) return OpenFile(path, O_WRONLY | O_TRUNC, stop).write(bytes);
    // Reopening /dev/stdout would reset its offset, and overwrite the program's other output.
    FileDescriptor copy(::fcntl(*number, F_DUPFD_CLOEXEC, 0));
    if (!copy) raise_write_error(path);
    return OpenFile(std::move(copy), path, stop).write(bytes);
  }

  struct stat status{};
  if (::stat(path.c_str(), &status) != 0) {
    if (errno != ENOENT) raise_write_error(path);
    const TemporaryFile temporary(target.parent_path(), 0666);
    if (!temporary || !temporary.replace(target, bytes, path)) raise_write_error(path);
    return;
  }

  const OpenFile old(path, O_WRONLY, stop);  // This refuses a file that the user may not write.
  if (!S_ISREG(status.st_mode)) return old.write(bytes);
  // A rename would detach the file from its other hard links.
  if (status.st_nlink == 1) {
    const TemporaryFile temporary(target.parent_path(), 0600);
    if (temporary && temporary.copy_metadata_from(old.descriptor(), status) &&
        temporary.replace(target, bytes, path)) {
      return;
    }
  }
  overwrite(old, status.st_size, bytes);
}

}  // namespace games::detail
