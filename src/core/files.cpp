#include <array>
#include <cerrno>
#include <fcntl.h>
#include <sys/stat.h>
#include <system_error>
#include <unistd.h>

#include <games/core/error.hpp>
#include <games/core/files.hpp>
#include <games/core/random.hpp>
#include <games/core/text.hpp>

namespace games::detail {

namespace {

namespace fs = std::filesystem;

/// An open file whose failures are reported under the name that the user gave.
class File {
 public:
  File(const fs::path& path, int flags, const fs::path& shown)
      : failure_(concat(flags == O_RDONLY ? "cannot read " : "cannot write ", shown.string())),
        descriptor_(::open(path.c_str(), flags | O_CLOEXEC, 0666)) {
    check(descriptor_);
  }
  File(const File&) = delete;
  File& operator=(const File&) = delete;
  ~File() { ::close(descriptor_); }

  int descriptor() const { return descriptor_; }

  ssize_t check(ssize_t result) const {
    if (result >= 0) return result;
    const int cause = errno;
    const std::string message = concat(failure_, ": ", std::generic_category().message(cause));
    if (cause == ENOENT) throw FileMissing(message);
    throw FileError(message);
  }

  void write(std::string_view bytes) const {
    while (!bytes.empty()) {
      const ssize_t written = ::write(descriptor_, bytes.data(), bytes.size());
      if (written >= 0 || errno != EINTR) bytes.remove_prefix(check(written));
    }
  }

 private:
  std::string failure_;
  int descriptor_;
};

}  // namespace

std::string read_file(const fs::path& path, std::size_t max_bytes) {
  const File file(path, O_RDONLY, path);
  std::string bytes;
  std::array<char, 1 << 16> block{};
  while (const auto size = file.check(::read(file.descriptor(), block.data(), block.size()))) {
    bytes.append(block.data(), size);
    if (bytes.size() > max_bytes) {
      throw TooLarge(concat(path.string(), " is larger than the limit of ", max_bytes, " bytes"));
    }
  }
  return bytes;
}

void write_file_atomically(const fs::path& path, std::string_view bytes) {
  struct stat old{};
  const bool exists = ::stat(path.c_str(), &old) == 0;
  // A device or a pipe must be written to, not replaced.
  if (exists && !S_ISREG(old.st_mode)) return File(path, O_WRONLY, path).write(bytes);

  std::error_code ignored;
  const fs::path target = exists ? fs::canonical(path, ignored) : path;  // Keep a link a link.
  const fs::path draft = target.parent_path() / concat(".", fresh_seed(), ".part");
  try {
    const File file(draft, O_WRONLY | O_CREAT | O_EXCL, path);
    if (exists) ::fchmod(file.descriptor(), old.st_mode);
    file.write(bytes);
    file.check(::fsync(file.descriptor()));
    file.check(::rename(draft.c_str(), target.c_str()));
  } catch (...) {
    fs::remove(draft, ignored);
    throw;
  }
}

void append_to_file(const fs::path& path, std::string_view bytes) {
  File(path, O_WRONLY | O_CREAT | O_APPEND, path).write(bytes);
}

void check_heading(std::string_view line, std::size_t line_number, std::string_view kind,
                   int newest_version) {
  const std::string key = name_key(line.substr(0, 100));
  const std::string prefix = name_key(concat("sixgames", kind));
  const auto version = key.starts_with(prefix) ? parse_integer(key.substr(prefix.size())) : 0;
  if (version.value_or(0) < 1) {
    throw ParseError(concat("line ", line_number, ": expected 'sixgames ", kind, ' ',
                            newest_version, "', but found ", quote(line)));
  }
  if (*version > newest_version) {
    throw ParseError(concat("line ", line_number, ": this ", kind, " is of version ", *version,
                            ", newer than this library's ", newest_version, "; upgrade sixgames"));
  }
}

}  // namespace games::detail
