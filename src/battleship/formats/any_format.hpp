#pragma once

// Tells the formats apart by their content.

#include <cstddef>
#include <string_view>

#include <games/core/stop.hpp>

#include "battleship/formats/published/readers.hpp"

namespace games::detail::battleship {

inline constexpr std::size_t max_collection_bytes = std::size_t{16} << 20;

/// Raises `ParseError` unless the text holds exactly one puzzle.
FoundPuzzle read_one_puzzle(std::string_view bytes);

/// Every puzzle that can be read. Those that cannot are named in the first one's warnings. Raises
/// `ParseError` if none can.
FoundPuzzles read_all_puzzles(std::string_view bytes, const Stop& stop);

}  // namespace games::detail::battleship
