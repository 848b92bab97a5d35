#include <games/engines/focus.hpp>

#include "support.hpp"

using namespace games;

TEST_CASE("Focus: a lead in captures is worth more when the goal is near") {
  const auto score = [](const Focus& game, int own, int enemy) {
    auto state = game.start();
    state.captured[state.mover] = static_cast<std::uint8_t>(own);
    state.captured[opponent(state.mover)] = static_cast<std::uint8_t>(enemy);
    return FocusExpert().evaluate(game, state);
  };
  const Focus no_goal;
  const Focus far_goal({.captures_to_win = 12});
  const Focus near_goal({.captures_to_win = 4});
  CHECK(score(far_goal, 3, 1) > score(no_goal, 3, 1));
  CHECK(score(near_goal, 3, 1) > score(far_goal, 3, 1));
  CHECK(score(near_goal, 1, 3) < score(no_goal, 1, 3));
  CHECK(score(near_goal, 2, 2) == score(no_goal, 2, 2));
}

TEST_CASE("Focus: when one capture wins, a stack is worth the square of its height") {
  const Focus game({.captures_to_win = 1});
  CHECK(FocusExpert().evaluate(game, game.start()) == 0);
  // Red covers a green piece: its stack grows from one to two, and Green, to move, loses a stack.
  const auto covered = game.after(game.start(), game.parse_move("e4-f4"));
  CHECK(FocusExpert().evaluate(game, covered) == -150 * (2 * 2 - 1 + 1));
}
