#include <games/search/alpha_beta.hpp>

#include "support.hpp"
#include "testing/nim.hpp"

using namespace games;

namespace {

/// Knows who wins each pile of Nim from `smallest` to `largest`, and an upper limit on the time.
struct NimBounds {
  int smallest = 0;
  int largest = 0;

  Score evaluate(const support::Nim&, support::Nim::State) const { return 0; }

  ValueBounds value_bounds(const support::Nim&, support::Nim::State state) const {
    if (state.stones < smallest || state.stones > largest) return {};
    if (state.stones % 3 == 0) return {.at_most = {-1, state.stones}};
    return {.at_least = {1, state.stones}};
  }
};

}  // namespace

TEST_CASE("a selective search proves a win from bounds, and a full-width one ignores them") {
  const support::Nim game;
  const NimBounds expert{90, 98};
  const auto found = AlphaBeta(game, expert).analyze({100}, {.depth = 4});
  CHECK(found.proved == 1);
  CHECK(found.best_move == 1);
  CHECK(AlphaBeta(game, expert).analyze({99}, {.depth = 4}).proved == -1);
  CHECK(AlphaBeta(game, expert, {.selective = false}).analyze({100}, {.depth = 4}).score == 0);
}

TEST_CASE("a bound does not hide a quicker win") {
  const support::Nim game;
  CHECK(AlphaBeta(game, NimBounds{1, 10}).analyze({10}, {.depth = 12}).score == win_score - 7);
}

TEST_CASE("endless play is no draw for the player who loses by the draw rules") {
  using detail::DrawBounds;
  const ValueBounds draw{{0}, {0}};
  CHECK(DrawBounds::of(draw, 0, std::nullopt) == DrawBounds{true, true});
  CHECK(DrawBounds::of(draw, 0, 0) == DrawBounds{.cannot_lose = true});
  CHECK(DrawBounds::of(draw, 0, 1) == DrawBounds{.cannot_win = true});
}

TEST_CASE("a result that is ruled out has no chance, and the expected score stays") {
  const Chances chances{0.5, 0.25, 0.25};
  CHECK(detail::DrawBounds{}.within(chances) == chances);
  CHECK(detail::DrawBounds{.cannot_lose = true}.within(chances) == Chances{0.25, 0.75, 0});
  CHECK(detail::DrawBounds{.cannot_win = true}.within(chances) == Chances{0, 1, 0});
}
