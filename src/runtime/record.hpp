#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace games::detail {

/// The comments above a record's heading, without their `#`. Raises `ParseError` if the bytes have
/// no heading.
std::vector<std::string> comments_before_heading(std::string_view record);

}  // namespace games::detail
