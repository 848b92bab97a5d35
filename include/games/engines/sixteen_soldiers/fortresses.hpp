#pragma once

// Fortresses: formations whose holder cannot lose, if captures are optional.

#include <algorithm>
#include <array>
#include <compare>
#include <cstddef>
#include <cstdint>
#include <string_view>

#include <games/rules/sixteen_soldiers/board.hpp>

namespace games::detail::soldiers {

/// The interior is connected, every point next to it is a guard's, and every jump over a guard from
/// outside would land on another guard. So no enemy gets in or takes a guard, and one more soldier
/// can step to and fro in the interior for ever. A player holds the fortress if they have all its
/// guards, and the interior has a soldier of theirs, an empty point and no enemy.
struct Fortress {
  std::uint64_t guards;
  std::uint64_t interior;

  auto operator<=>(const Fortress&) const = default;
};

/// From names such as `a1 c1`.
constexpr std::uint64_t points_of(std::string_view names) {
  std::uint64_t set = 0;
  for (std::size_t at = 0; at < names.size(); at += 3) {
    set |= bit(names[at] - 'a' + files * (names[at + 1] - '1'));
  }
  return set;
}

/// The shape itself and its mirror image, and then those two at the other end of the board.
constexpr std::array<Fortress, 4> reflections_of(Fortress shape) {
  std::array<Fortress, 4> images{};
  for (int point = 0; point < files * ranks; ++point) {
    const int mirrored = point + files - 1 - 2 * (point % files);
    const int last = files * ranks - 1;
    const std::array targets = {point, mirrored, last - point, last - mirrored};
    for (std::size_t i = 0; i < images.size(); ++i) {
      images[i].guards |= (shape.guards >> point & 1) << targets[i];
      images[i].interior |= (shape.interior >> point & 1) << targets[i];
    }
  }
  return images;
}

/// Every fortress of up to nine soldiers that leaves room outside for a whole army, but for
/// reflections and special cases of others. tuning/soldiers_fortresses.cpp prints it.
inline constexpr std::array fortress_shapes = {
    Fortress{points_of("b2 c2 d2 b3 c3"), points_of("a1 c1 e1")},
    Fortress{points_of("b2 a3 b3 c3 b4 c4"), points_of("a1 c1 e1 c2 d2")},
    Fortress{points_of("b2 c2 a3 b3 c3 a4 b4"), points_of("a1 c1 e1 d2")},
    Fortress{points_of("c3 d3 b4 c4 d4 b5 c5"), points_of("a1 c1 e1 b2 c2 d2")},
    Fortress{points_of("e1 b2 c2 a3 b3 c3 a4 b4"), points_of("a1 c1")},
    Fortress{points_of("c1 e1 b2 a3 b3 c3 b4 c4"), points_of("c2 d2")},
    Fortress{points_of("e1 b2 c2 a3 b3 c3 b4 c4"), points_of("a1 c1")},
    Fortress{points_of("a3 b3 c3 d3 e3 b4 c4 d4"), points_of("a1 c1 e1 b2 c2 d2")},
};

/// The fortresses at one end of the board. They fit in 32 bits, so SIMD tests several at once.
template <int End>
class FortressesAt {
 public:
  static bool any_is_held(std::uint64_t own, std::uint64_t enemy) {
    if ((own & masks.always_guarded) != masks.always_guarded) return false;
    const std::uint32_t ours = narrow(own);
    const std::uint32_t theirs = narrow(enemy);
    std::uint32_t held = 0;
    for (std::size_t i = 0; i < count; ++i) {
      const std::uint32_t interior = masks.interiors[i];
      const std::uint32_t breaches = (masks.guards[i] & ~ours) | (interior & theirs);
      const std::uint32_t inside = interior & ours;
      held |= all_if(breaches == 0) & all_if(inside != 0) & all_if(inside != interior);
    }
    return held != 0;
  }

 private:
  static constexpr std::size_t count = 2 * fortress_shapes.size();

  struct Masks {
    std::array<std::uint32_t, count> guards{};
    std::array<std::uint32_t, count> interiors{};
    std::uint64_t always_guarded = points;
  };

  static constexpr std::uint32_t all_if(bool condition) { return condition ? UINT32_MAX : 0; }
  static constexpr std::uint32_t narrow(std::uint64_t set) {
    return static_cast<std::uint32_t>(set >> End * (files * ranks - 32));
  }

  static constexpr Masks masks = [] {
    Masks table;
    for (std::size_t i = 0; i < count; ++i) {
      const Fortress shape = reflections_of(fortress_shapes[i / 2])[2 * End + i % 2];
      table.guards[i] = narrow(shape.guards);
      table.interiors[i] = narrow(shape.interior);
      table.always_guarded &= shape.guards;
    }
    return table;
  }();
};

static_assert(std::ranges::all_of(fortress_shapes, [](Fortress shape) {
  return (shape.guards | shape.interior) < bit(6 * files);
}));

/// It holds with either side to move, and in the middle of a chain, which may always be stopped.
inline bool holds_fortress(std::uint64_t own, std::uint64_t enemy) {
  return FortressesAt<0>::any_is_held(own, enemy) || FortressesAt<1>::any_is_held(own, enemy);
}

}  // namespace games::detail::soldiers
