#include "runtime/record_text.hpp"

#include <algorithm>
#include <array>
#include <charconv>

#include <games/core/text.hpp>

namespace games::detail {

namespace {

bool is_padding(char byte) { return record_padding.find(byte) != std::string_view::npos; }
bool ends_a_line(char byte) { return byte == '#' || static_cast<unsigned char>(byte) < ' '; }

bool has_unicode_line_break(std::string_view text) {
  constexpr std::array breaks = {"\u0085", "\u2028", "\u2029"};
  return std::ranges::any_of(
      breaks, [text](const char* one) { return text.find(one) != std::string_view::npos; });
}

/// Such as `1. ` or `12)`.
bool starts_with_number(std::string_view text) {
  constexpr std::string_view digits = "0123456789";
  const std::size_t end = text.find_first_not_of(digits);
  return end > 0 && end < text.size() - 1 && (text[end] == '.' || text[end] == ')') &&
         digits.find(text[end + 1]) == std::string_view::npos;
}

/// Whether a line with this text would be skipped or split, or be taken for part of the record's
/// frame.
bool is_misread_as_a_line(std::string_view text) {
  const std::string folded = fold(text);
  return folded.empty() || folded == "end" || text.starts_with("```") || starts_with_number(text) ||
         has_unicode_line_break(text);
}

bool keeps_its_ends(std::string_view text) {
  return std::ranges::none_of(text, ends_a_line) && (text.empty() || !is_padding(text.back()));
}

}  // namespace

bool is_plain_move(std::string_view move) {
  return keeps_its_ends(move) && !is_misread_as_a_line(move) && !is_padding(move.front());
}

bool is_plain_value(std::string_view value) {
  return keeps_its_ends(value) && fold(value) == value && !has_unicode_line_break(value);
}

std::string escaped_for_record(std::string_view text) {
  constexpr std::string_view hex = "0123456789ABCDEF";
  const bool escapes_all = is_misread_as_a_line(text);
  std::string written;
  for (std::size_t at = 0; at < text.size(); ++at) {
    const bool is_at_an_end = at == 0 || at + 1 == text.size();
    if (escapes_all || text[at] == '%' || ends_a_line(text[at]) ||
        (is_at_an_end && is_padding(text[at]))) {
      const auto byte = static_cast<unsigned char>(text[at]);
      written += {'%', hex[byte / 16], hex[byte % 16]};
    } else {
      written += text[at];
    }
  }
  return written;
}

std::string unescaped(std::string_view text) {
  std::string plain;
  for (std::size_t at = 0; at < text.size(); ++at) {
    const std::string digits(text.substr(at + 1, 2));
    unsigned char byte = 0;
    const char* end = digits.data() + digits.size();
    const bool is_escape = text[at] == '%' && digits.size() == 2 &&
                           std::from_chars(digits.data(), end, byte, 16).ptr == end;
    plain += is_escape ? static_cast<char>(byte) : text[at];
    at += is_escape ? 2 : 0;
  }
  return plain;
}

}  // namespace games::detail
