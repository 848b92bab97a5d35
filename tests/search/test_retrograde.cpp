#include <map>

#include <games/rules/sixteen_soldiers.hpp>
#include <games/rules/tac_tickle.hpp>
#include <games/rules/wythoff.hpp>
#include <games/search/retrograde.hpp>

#include "support.hpp"

using namespace games;

TEST_CASE("retrograde analysis finds Tac-Tickle's reachable positions, values and distances") {
  const TacTickle game;
  detail::Retrograde values(game, game.start(), 1 << 28, {});
  std::map<int, int> totals;
  for (std::size_t i = 0; i < values.size(); ++i) ++totals[values.value_of(values.state(i)).value];
  CHECK(totals == std::map<int, int>{{-1, 302'865}, {0, 2'596}, {1, 445'453}});
  for (const auto& row : support::reference_rows("tac_tickle_values.tsv")) {
    const Exact exact = values.value_of(game.parse_state(row[0]));
    CHECK(exact.value == std::stoi(row[1]));
    if (exact.value != 0) CHECK(exact.distance == std::stoi(row[2]));
  }
}

TEST_CASE("retrograde analysis lets the same player move twice") {
  const SixteenSoldiers game;
  const auto state = game.parse_state(".../.../...../..b../...../..b../..w../.../... w");
  const auto solution = detail::solve_by_retrograde(game, state, {.all_moves = true});
  REQUIRE(solution);
  CHECK(solution->value == 1);
  CHECK(solution->distance == 2);
  CHECK(solution->best_moves == std::vector{game.parse_move("c3xc5")});
  CHECK(solution->values.size() == game.count_moves(state));
}

TEST_CASE("retrograde analysis gives up at its limits") {
  const SixteenSoldiers game;
  CHECK(!detail::solve_by_retrograde(game, game.start(), {.memory = 1 << 20}));
  CHECK(!detail::solve_by_retrograde(game, game.start(), {.seconds = 0}));
  const Wythoff piles;
  const auto huge = piles.parse_state("1000000000000 2000000000000");
  CHECK(!detail::solve_by_retrograde(piles, huge, {.memory = 1 << 20}));
}
