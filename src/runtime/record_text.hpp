#pragma once

// A record is read leniently: comments, padding and capitals are dropped. Version 2 escapes the
// texts of a game whose notation needs them.

#include <string>
#include <string_view>

namespace games::detail {

/// What spreadsheets and chat programs put round a line.
inline constexpr std::string_view record_padding = " \t\f\v\x1A\">;,";

/// Whether the text comes back unchanged from a record of version 1.
bool is_plain_move(std::string_view move);
bool is_plain_value(std::string_view value);

/// Percent-encoding, of only those bytes that a reader would drop or misread.
std::string escaped_for_record(std::string_view text);
std::string unescaped(std::string_view text);

}  // namespace games::detail
