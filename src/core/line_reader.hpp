#pragma once

#include <array>
#include <cerrno>
#include <optional>
#include <poll.h>
#include <string>
#include <unistd.h>

#include <games/core/error.hpp>
#include <games/core/text.hpp>

namespace games::detail {

/// Reads lines from a file descriptor that it does not own. Unlike a stream, it can say that there
/// is no line yet.
class LineReader {
 public:
  explicit LineReader(int descriptor) : descriptor_(descriptor) {}

  /// Waits at most this long for more input. Raises `TooLarge` for a line that has no end in sight.
  std::optional<std::string> next(int milliseconds) {
    std::size_t end = buffer_.find('\n');
    while (end == std::string::npos && !is_closed_) {
      const std::size_t searched = buffer_.size();
      if (!read_more(milliseconds)) return std::nullopt;
      end = buffer_.find('\n', searched);
    }
    if (buffer_.empty()) return std::nullopt;
    std::string line = buffer_.substr(0, end);
    buffer_.erase(0, line.size() + 1);
    return line;
  }

  bool at_end() const { return is_closed_ && buffer_.empty(); }

 private:
  bool read_more(int milliseconds) {
    constexpr std::size_t max_line_bytes = std::size_t{64} << 20;
    if (buffer_.size() > max_line_bytes) {
      throw TooLarge(concat("a line of input takes at most ", max_line_bytes, " bytes"));
    }
    pollfd wanted{descriptor_, POLLIN, 0};
    if (::poll(&wanted, 1, milliseconds) <= 0) return false;
    std::array<char, 1 << 14> block;  // NOLINT(*-member-init): `read` fills it.
    const ssize_t count = ::read(descriptor_, block.data(), block.size());
    if (count < 0 && (errno == EINTR || errno == EAGAIN)) return false;
    is_closed_ = count <= 0;
    if (count > 0) buffer_.append(block.data(), count);
    return true;
  }

  int descriptor_;
  std::string buffer_;
  bool is_closed_ = false;
};

}  // namespace games::detail
