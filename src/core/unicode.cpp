#include "core/unicode.hpp"

#include <algorithm>
#include <iterator>
#include <utility>

#include <boost/locale/utf.hpp>

#include <games/core/text.hpp>

namespace games::detail {

namespace {

namespace utf = boost::locale::utf;

constexpr char32_t replacement = U'\uFFFD';

template <class Unit>
std::u32string decode_units(std::basic_string_view<Unit> units) {
  std::u32string text;
  for (auto at = units.begin(); at != units.end();) {
    const auto start = at;
    const utf::code_point point = utf::utf_traits<Unit>::decode(at, units.end());
    const bool valid = point != utf::illegal && point != utf::incomplete;
    text += valid ? static_cast<char32_t>(point) : replacement;
    if (!valid) at = start + 1;
  }
  return text;
}

template <class Unit>
std::string decode_wide(std::string_view bytes, bool big_endian) {
  std::basic_string<Unit> units;
  for (; bytes.size() >= sizeof(Unit); bytes.remove_prefix(sizeof(Unit))) {
    char32_t unit = 0;
    for (std::size_t i = 0; i < sizeof(Unit); ++i) {
      unit = (unit << 8) | static_cast<unsigned char>(bytes[big_endian ? i : sizeof(Unit) - 1 - i]);
    }
    units += static_cast<Unit>(unit);
  }
  return to_utf8(decode_units<Unit>(units));
}

std::string decode_windows_1251(std::string_view bytes) {
  constexpr std::u32string_view from_0x80 =
      U"ЂЃ‚ѓ„…†‡€‰Љ‹ЊЌЋЏђ‘’“”•–—\uFFFD™љ›њќћџ\u00A0ЎўЈ¤Ґ¦§Ё©Є«¬\u00AD®Ї°±Ііґµ¶·ё№є»јЅѕї";
  static_assert(from_0x80.size() == 64);
  std::u32string text;
  for (const unsigned char byte : bytes) {
    if (byte < 0x80) {
      text += byte;
    } else {
      text += byte < 0xC0 ? from_0x80[byte - 0x80] : static_cast<char32_t>(U'А' + byte - 0xC0);
    }
  }
  return to_utf8(text);
}

bool is_utf8(std::string_view bytes) {
  for (auto at = bytes.begin(); at != bytes.end();) {
    if (!utf::is_valid_codepoint(utf::utf_traits<char>::decode(at, bytes.end()))) return false;
  }
  return true;
}

std::string detect_and_decode(std::string_view bytes) {
  using namespace std::string_view_literals;
  if (bytes.starts_with("\xFF\xFE\0\0"sv)) return decode_wide<char32_t>(bytes, false);
  if (bytes.starts_with("\0\0\xFE\xFF"sv)) return decode_wide<char32_t>(bytes, true);
  if (bytes.starts_with("\xFF\xFE")) return decode_wide<char16_t>(bytes, false);
  if (bytes.starts_with("\xFE\xFF")) return decode_wide<char16_t>(bytes, true);
  // Without a byte-order mark, UTF-16 is recognised by the zero byte in each ASCII character.
  if (std::cmp_greater(std::ranges::count(bytes, '\0') * 8, bytes.size())) {
    return decode_wide<char16_t>(bytes, bytes.find('\0') % 2 == 0);
  }
  return is_utf8(bytes) ? std::string(bytes) : decode_windows_1251(bytes);
}

}  // namespace

std::u32string to_code_points(std::string_view utf8) { return decode_units(utf8); }

std::string to_utf8(std::u32string_view code_points) {
  std::string text;
  for (const char32_t point : code_points) {
    utf::utf_traits<char>::encode(point, std::back_inserter(text));
  }
  return text;
}

std::string decode_text(std::string_view bytes) {
  constexpr std::string_view byte_order_mark = "\xEF\xBB\xBF";
  std::string text = detect_and_decode(bytes);
  std::string_view body = text;
  while (body.starts_with(byte_order_mark)) body.remove_prefix(byte_order_mark.size());
  text.erase(0, text.size() - body.size());
  return text;
}

std::string decode_whole_lines(std::string_view bytes) {
  // The cut may be within a multi-byte character. The partial line is dropped before decoding, so
  // that the rest is still recognised as UTF-8.
  const bool is_wide = bytes.find('\0') != std::string_view::npos;
  std::string text = decode_text(is_wide ? bytes : bytes.substr(0, bytes.find_last_of("\r\n") + 1));
  text.resize(text.find_last_of("\r\n") + 1);
  return text;
}

std::string on_one_line(std::string_view text) {
  using namespace std::string_view_literals;
  std::u32string points = to_code_points(text);
  std::ranges::replace_if(
      points,
      [](char32_t point) {
        return (point < U' ' || point > U'~') &&
               U"\0\t\r\n\x85\u00A0\u2028\u2029"sv.find(point) != std::u32string_view::npos;
      },
      U' ');
  return join(split(to_utf8(points), " "), " ");
}

}  // namespace games::detail
