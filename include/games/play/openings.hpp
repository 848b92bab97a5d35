#pragma once

#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

#include <games/play/transcript.hpp>

namespace games {

/// Reads a text file with an opening on each line. Blank lines are skipped, and so are those that
/// start with `#`. An opening is a position, or else takes a form of UGI's `position` command:
/// `startpos` or `fen POSITION`, and then perhaps `moves` and some moves.
std::vector<std::string> load_openings(const std::filesystem::path& path, const Stop& stop = {});

namespace detail {

/// Splits an opening into its position and its moves. It does not check them.
Transcript parse_opening(std::string_view text);

/// Raises `InvalidOption` for the opening at this place in the list.
[[noreturn]] void refuse_opening(const std::vector<std::string>& openings, std::size_t place,
                                 std::string_view cause);

}  // namespace detail

}  // namespace games
