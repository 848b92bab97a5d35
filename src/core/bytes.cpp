#include "core/bytes.hpp"

#include <boost/crc.hpp>

#include <games/core/text.hpp>

#include "core/files.hpp"

namespace games::detail {

std::uint32_t crc32_of(std::string_view bytes) {
  boost::crc_32_type crc;
  crc.process_bytes(bytes.data(), bytes.size());
  return crc.checksum();
}

std::string sealed(std::string_view kind, int version, std::string_view contents) {
  const std::string bytes = concat("sixgames ", kind, ' ', version, '\n', contents);
  ByteWriter checksum;
  checksum(crc32_of(bytes));
  return bytes + checksum.bytes();
}

std::string_view unsealed(std::string_view kind, int newest_version, std::string_view bytes) {
  if (bytes.empty()) throw ParseError(concat("it is empty, and so is no ", kind));
  const std::string_view heading = bytes.substr(0, bytes.find_first_of("\r\n"));
  check_heading(heading, 1, kind, newest_version);
  std::uint32_t checksum = 0;
  if (bytes.size() > heading.size() + sizeof checksum) {
    ByteReader(bytes.substr(bytes.size() - sizeof checksum))(checksum);
    bytes.remove_suffix(sizeof checksum);
    if (crc32_of(bytes) == checksum) return bytes.substr(heading.size() + 1);
  }
  throw ParseError(concat("this ", kind,
                          " is damaged: its checksum is wrong. It may have been cut ",
                          "short, or saved as text"));
}

}  // namespace games::detail
