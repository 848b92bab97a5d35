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

}  // namespace detail

}  // namespace games
