#pragma once

#include <algorithm>
#include <cstdint>

#include <games/core/knowledge.hpp>
#include <games/core/moves.hpp>

namespace games::detail {

/// A tablebase value: the result, the distance to mate (DTM) and the distance to conversion (DTC).
/// Each distance is the best that the winner can force when minimising it alone. Both are 0 in a
/// draw.
struct Ending {
  int value = 0;     ///< For the player to move: 1, 0 or -1.
  int distance = 0;  ///< DTM: moves to the end.
  int quiet = 0;     ///< DTC: quiet moves before the next capture, or the end.

  bool operator==(const Ending&) const = default;

  Exact exact() const { return value == 0 ? Exact{} : Exact{value, distance}; }
};

/// An `Ending` as a 16-bit table entry. No win has distance 0, so all zeros can mean a draw.
///
///     bit 15   bit 14   bits 13-7   bits 6-0
///     lost     1        quiet       distance - quiet
///     lost     0        distance ...............        if `quiet` is past `max_count`
///
/// In the second form `quiet` reads as `distance`, which it never exceeds.
struct PackedEnding {
  static constexpr int count_bits = 7;
  static constexpr int max_count = (1 << count_bits) - 1;
  static constexpr int has_quiet = 1 << 14;
  static constexpr int lost = 1 << 15;

  std::uint16_t bits;

  /// What to add to the second form, to record `quiet` too.
  static constexpr int quiet_term(int quiet) {
    return quiet > max_count ? 0 : has_quiet + (quiet << count_bits) - quiet;
  }

  static PackedEnding of(Ending ending) {
    if (ending.value == 0) return {};
    const int counts = ending.distance + quiet_term(ending.quiet);
    return {static_cast<std::uint16_t>(ending.value < 0 ? counts | lost : counts)};
  }

  Ending unpack() const {
    const int value = (bits & lost) != 0 ? -1 : bits != 0;
    const int counts = bits % has_quiet;
    if ((bits & has_quiet) == 0) return {value, counts, counts};
    const int quiet = counts >> count_bits;
    return {value, quiet + (counts & max_count), quiet};
  }
};

/// What a move is worth to its player, given the ending of `next`, the position that it leads to.
template <LoopingGame G>
Ending ending_of_move(const G& game, const typename G::State& state, typename G::Move move,
                      const typename G::State& next, Ending ending) {
  if (ending.value == 0) return {};
  return {game.to_move(next) == game.to_move(state) ? ending.value : -ending.value,
          ending.distance + 1, game.is_quiet(state, move) ? ending.quiet + 1 : 0};
}

/// The minimax backup of `Ending`s. With no move added, it is an immediate loss.
class BestEnding {
 public:
  void add(Ending other) {
    if (other.value > best_.value) {
      best_ = other;
    } else if (other.value == best_.value) {
      const auto pick = [&](int a, int b) {
        return other.value > 0 ? std::min(a, b) : std::max(a, b);
      };
      best_ = {other.value, pick(best_.distance, other.distance), pick(best_.quiet, other.quiet)};
    }
  }

  Ending get() const { return best_; }

 private:
  Ending best_{.value = -1};
};

/// A position's ending, given `ending_of(next)` for each of its successors.
template <LoopingGame G, class EndingOf>
Ending ending_from_successors(const G& game, const typename G::State& state, EndingOf&& ending_of) {
  BestEnding best;
  game.for_each_move(state, [&](typename G::Move move) {
    const auto next = game.after(state, move);
    best.add(ending_of_move(game, state, move, next, ending_of(next)));
    return true;
  });
  return best.get();
}

}  // namespace games::detail
