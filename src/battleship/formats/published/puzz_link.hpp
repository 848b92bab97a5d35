#pragma once

// The puzzle editor at puzz.link, whose source is robx/pzprjs.

#include "battleship/formats/published/readers.hpp"

namespace games::detail::battleship {

/// Raises `InvalidOption` for a clue that an address cannot hold.
std::string puzz_link_address(const Clues& clues);

/// Reads the editor's bank of pieces, and removes it from the `parts`: a preset's letter, or a
/// number of pieces and then each of them.
std::vector<int> take_piece_bank(int line, std::span<const std::string_view>& parts);

/// The mark that the editor stores as this number.
Mark puzz_link_mark(int line, int value);

}  // namespace games::detail::battleship
