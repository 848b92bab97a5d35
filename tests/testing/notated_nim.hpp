#pragma once

#include <string>

#include <games/core/error.hpp>
#include <games/core/text.hpp>

#include "testing/nim.hpp"

namespace support {

/// A move is `1` or `2`, and a position is twice the stones plus the mover.
struct NotatedNim : Nim {
  std::string format_move(Move move) const { return std::to_string(move); }

  Move parse_move(std::string_view text) const {
    if (text != "1" && text != "2") throw games::IllegalMove("take 1 or 2");
    return text[0] - '0';
  }

  std::string format_state(State state) const {
    return std::to_string(2 * state.stones + state.mover);
  }

  State parse_state(std::string_view text) const {
    const auto number = static_cast<int>(games::detail::parse_integer(text).value());
    return {number / 2, number % 2};
  }
};

}  // namespace support
