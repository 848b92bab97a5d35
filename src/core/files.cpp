#include "core/files.hpp"

#include <array>
#include <fcntl.h>

#include <games/core/text.hpp>

#include "core/open_file.hpp"

namespace games::detail {

void raise_file_error(std::string_view error_prefix, std::error_code cause) {
  const std::string message = concat(error_prefix, ": ", cause.message());
  if (cause == std::errc::no_such_file_or_directory) throw FileMissing(message, cause);
  throw FileError(message, cause);
}

std::string read_file(const std::filesystem::path& path, std::size_t max_bytes, const Stop& stop) {
  const OpenFile file(path, O_RDONLY, stop);
  std::string bytes;
  std::array<char, 1 << 16> block{};
  while (const std::size_t size = file.read(block.data(), block.size())) {
    bytes.append(block.data(), size);
    if (bytes.size() > max_bytes) {
      throw TooLarge(concat(path.string(), " is larger than the limit of ", max_bytes, " bytes"));
    }
  }
  return bytes;
}

void append_to_file(const std::filesystem::path& path, std::string_view bytes) {
  OpenFile(path, O_WRONLY | O_CREAT | O_APPEND).write(bytes);
}

int check_heading(std::string_view line, std::size_t line_number, std::string_view kind,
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
  return static_cast<int>(*version);
}

}  // namespace games::detail
