#pragma once

// A bitboard: point 5 * rank + file is one bit of a word, so a shift moves every soldier at once.
//
//     9  40  .  42  .  44         +4 +5 +6
//     8   . 36  37 38   .           \ | /
//     7  30 31  32 33  34        -1 - . - +1      Along ranks 1 and 9 a step is 2.
//     ...                           / | \         (Every mask is made from `lines`.)
//     3  10 11  12 13  14         -6 -5 -4
//     2   .  6   7  8   .
//     1   0  .   2  .   4
//         a  b   c  d   e

#include <array>
#include <cstdint>
#include <string_view>

#include <games/core/bits.hpp>

namespace games::detail::soldiers {

inline constexpr int files = 5;
inline constexpr int ranks = 9;
inline constexpr int army_size = 16;

inline constexpr std::array<std::string_view, 20> lines = {
    "a1 c1 e1",       "b2 c2 d2",       "a3 b3 c3 d3 e3", "a4 b4 c4 d4 e4",
    "a5 b5 c5 d5 e5", "a6 b6 c6 d6 e6", "a7 b7 c7 d7 e7", "b8 c8 d8",
    "a9 c9 e9",       "a3 a4 a5 a6 a7", "b3 b4 b5 b6 b7", "c1 c2 c3 c4 c5 c6 c7 c8 c9",
    "d3 d4 d5 d6 d7", "e3 e4 e5 e6 e7", "a3 b4 c5 d6 e7", "e3 d4 c5 b6 a7",
    "a1 b2 c3 d4 e5", "e1 d2 c3 b4 a5", "a9 b8 c7 d6 e5", "e9 d8 c7 b6 a5"};

/// The bitboards of the points that are connected to one point.
struct Links {
  std::uint64_t neighbours = 0;
  std::uint64_t jumpable = 0;  ///< The neighbours that have a point behind them.
  std::uint64_t landings = 0;  ///< The points behind those.
};

inline constexpr std::array<Links, 64> links = [] {
  std::array<Links, 64> table{};
  for (const std::string_view line : lines) {
    const auto point = [line](int i) {
      return line[3 * i] - 'a' + files * (line[3 * i + 1] - '1');
    };
    const int length = static_cast<int>(line.size() + 1) / 3;
    for (int i = 0; i < length; ++i) {
      for (const int direction : {-1, 1}) {
        if (i + direction < 0 || i + direction >= length) continue;
        table[point(i)].neighbours |= bit(point(i + direction));
        if (i + 2 * direction < 0 || i + 2 * direction >= length) continue;
        table[point(i)].jumpable |= bit(point(i + direction));
        table[point(i)].landings |= bit(point(i + 2 * direction));
      }
    }
  }
  return table;
}();

inline constexpr std::uint64_t points = [] {
  std::uint64_t all = 0;
  for (const Links& link : links) all |= link.neighbours;
  return all;
}();

inline constexpr std::uint64_t white_home = points & (bit(4 * files) - 1);
inline constexpr std::uint64_t black_home = points & ~(bit(5 * files) - 1);

/// The points whose `kind` of link holds the point `shift` further on.
constexpr std::uint64_t linked_by(std::uint64_t Links::* kind, int shift) {
  std::uint64_t sources = 0;
  for (int from = 0; from < files * ranks; ++from) {
    if (from + shift >= 0 && (links[from].*kind & bit(from + shift)) != 0) sources |= bit(from);
  }
  return sources;
}

template <int Shift>
struct Direction {
  static constexpr int shift = Shift;
  static constexpr std::uint64_t may_step = linked_by(&Links::neighbours, Shift);
  static constexpr std::uint64_t may_jump = linked_by(&Links::jumpable, Shift);

  /// The set moved one step this way, or one step back, whether or not a line leads there.
  static constexpr std::uint64_t ahead(std::uint64_t set) { return std::rotl(set, Shift); }
  static constexpr std::uint64_t behind(std::uint64_t set) { return std::rotr(set, Shift); }

  static constexpr std::uint64_t steppers(std::uint64_t own, std::uint64_t empty) {
    return own & may_step & behind(empty);
  }
};

/// Whether `test` holds for every direction. It stops at the first that fails.
template <class Test>
[[gnu::always_inline]] constexpr bool all_directions(Test&& test) {
  return test(Direction<5>{}) && test(Direction<6>{}) && test(Direction<1>{}) &&
         test(Direction<-4>{}) && test(Direction<-5>{}) && test(Direction<-6>{}) &&
         test(Direction<-1>{}) && test(Direction<4>{}) && test(Direction<2>{}) &&
         test(Direction<-2>{});
}

}  // namespace games::detail::soldiers
