#pragma once

#include <string>
#include <string_view>

namespace games::detail {

constexpr bool is_ascii(char byte) { return static_cast<unsigned char>(byte) < 0x80; }

/// Bytes that are not UTF-8 become U+FFFD.
std::u32string to_code_points(std::string_view utf8);

std::string to_utf8(std::u32string_view code_points);

/// UTF-8 from the bytes of a text file: UTF-8 or UTF-16, with or without a byte-order mark, UTF-32
/// with one, or else Windows-1251.
std::string decode_text(std::string_view bytes);

/// `decode_text` for a log, less a last line that has no ending, which a kill has cut short.
std::string decode_whole_lines(std::string_view bytes);

/// The text as valid UTF-8 on one line, with single spaces.
std::string on_one_line(std::string_view text);

}  // namespace games::detail
