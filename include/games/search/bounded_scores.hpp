#pragma once

// What an expert's `value_bounds` mean for a score, under the draw rules of a match.

#include <algorithm>
#include <optional>

#include <games/search/scores.hpp>

namespace games::detail {

template <class E, class G>
inline constexpr bool has_value_bounds = hooks::ValueBoundsFor<E, G>;

/// The results that are ruled out for one player.
struct DrawBounds {
  bool cannot_lose = false;
  bool cannot_win = false;

  /// For the mover. Endless play is no draw for a player who loses when a draw rule ends it.
  static DrawBounds of(const ValueBounds& bounds, Player mover, std::optional<Player> awarded_to) {
    return {bounds.at_least.value >= 0 && awarded_to != opponent(mover),
            bounds.at_most.value <= 0 && awarded_to != mover};
  }

  DrawBounds for_opponent() const { return {cannot_win, cannot_lose}; }

  double clamped(double score) const {
    return (cannot_lose && score < 0) || (cannot_win && score > 0) ? 0 : score;
  }

  /// A result that is ruled out becomes a draw, and so does as much of the opposite result, which
  /// keeps the expected score where that is possible.
  Chances within(Chances chances) const {
    if (!cannot_lose && !cannot_win) return chances;
    const double win = cannot_win ? 0 : std::max(chances.win - chances.loss, 0.0);
    const double loss = cannot_lose ? 0 : std::max(chances.loss - chances.win, 0.0);
    return {win, 1 - win - loss, loss};
  }

  bool operator==(const DrawBounds&) const = default;
};

/// For the mover, in an unfinished position. Clang does not inline it into a search unless told to.
template <class E, Game G>
[[gnu::always_inline]] inline DrawBounds draw_bounds_for_mover(const E& expert, const G& game,
                                                               const typename G::State& state,
                                                               std::optional<Player> awarded_to) {
  return DrawBounds::of(bounds_of(expert, game, state), game.to_move(state), awarded_to);
}

/// For `player`, in a position that may be finished.
template <class E, Game G>
DrawBounds draw_bounds_for(Player player, const E& expert, const G& game,
                           const typename G::State& state, std::optional<Player> awarded_to) {
  if (is_over(game, state)) {
    const int value = final_value(game, state, player);
    return {value >= 0, value <= 0};
  }
  const DrawBounds bounds = draw_bounds_for_mover(expert, game, state, awarded_to);
  return player == game.to_move(state) ? bounds : bounds.for_opponent();
}

/// The largest lead that counts against a side that cannot lose.
inline constexpr Score max_drawn_lead = 8 * piece_score;

/// A lead over a side that cannot lose is scaled down, like that in a drawish ending of chess. It
/// is not set to 0: where best play draws, every move would then look the same, and the engine
/// would give its pieces away to an opponent who may well go wrong.
inline Score scaled_drawn_lead(Score lead) {
  constexpr Score counted_in_full = piece_score / 2;
  return std::min({lead, counted_in_full + (lead - counted_in_full) / 2, max_drawn_lead});
}

}  // namespace games::detail
