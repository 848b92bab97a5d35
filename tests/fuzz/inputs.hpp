#pragma once

#include <array>
#include <cstdint>
#include <cstdlib>
#include <string_view>

#include <games/games.hpp>

namespace fuzz {

inline void require(bool holds) {
  if (!holds) std::abort();
}

/// The first byte picks a game and its options; the rest is text.
struct Input {
  games::Match match;
  std::string_view text;

  Input(const std::uint8_t* data, std::size_t size)
      : match(starts()[size == 0 ? 0 : data[0] % starts().size()]),
        text(
            std::string_view(reinterpret_cast<const char*>(data), size).substr(size == 0 ? 0 : 1)) {
  }

 private:
  static const std::array<games::Match, 9>& starts() {
    using games::Match;
    static const std::array all = {
        Match("battleship", {{"width", 4}, {"height", 4}, {"ships", "2 1"}}, {.seed = 1}),
        Match("focus"),
        Match("paratrooper", {{"width", 4}, {"height", 3}}),
        Match("paratrooper", {{"width", 3}, {"height", 4}, {"growth", "last"}}),
        Match("paratrooper", {{"width", 16}, {"height", 16}}),
        Match("sixteen_soldiers"),
        Match("sixteen_soldiers", {{"capture", "compulsory"}}),
        Match("tac_tickle"),
        Match("wythoff")};
    return all;
  }
};

/// Whatever was accepted must draw itself, and come back from its record.
inline void check(const games::Match& match) {
  require(!match.diagram().empty());
  require(games::Match::from_record(match.record()).record() == match.record());
}

}  // namespace fuzz
