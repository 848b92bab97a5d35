#include <games/play/levels.hpp>
#include <games/rules/tac_tickle.hpp>
#include <games/rules/wythoff.hpp>

#include "support.hpp"

using namespace games;

TEST_CASE("an engine that always takes its hard limit and is then held up never runs out") {
  constexpr double delay = 0.008;
  for (const int moves_to_go : {1, 10, detail::max_moves_to_go}) {
    TimeLeft time{.seconds = 1, .increment = 0.01};
    for (int move = 0; move < 500; ++move) {
      const detail::TimeBudget budget = detail::budget_for(time, moves_to_go);
      REQUIRE(budget.target > 0);
      REQUIRE(budget.target <= budget.maximum);
      time.seconds -= budget.maximum + delay;
      REQUIRE(time.seconds > 0.004);
      time.seconds += time.increment;
    }
  }
}

TEST_CASE("a time for one move leaves a margin") {
  for (const double seconds : {0.001, 0.02, 0.1, 60.0}) {
    const auto budget = detail::budget_for({.seconds = seconds, .per_move = true}, 1);
    CHECK(budget.maximum <= 0.95 * seconds);
    CHECK(detail::per_move_for(budget.maximum) == doctest::Approx(seconds));
  }
  CHECK(detail::budget_for({.seconds = 0}, 5).maximum > 0);
}

TEST_CASE("the moves to go are few near the end of a game") {
  const Wythoff nearly_over({.piles = {1, 2}});
  CHECK(detail::moves_to_go(nearly_over, nearly_over.start()) <= 2);
  CHECK(detail::moves_to_go(TacTickle{}, TacTickle{}.start()) > 10);
}

TEST_CASE("a clock gives the top level a soft limit, and leaves other limits in force") {
  const detail::TimeBudget budget{.target = 2, .maximum = 8};
  const auto times = [&](const EngineSettings& settings) {
    const Limits limits = detail::limits_for(settings, budget, {});
    return std::pair(limits.seconds.value_or(0), limits.max_seconds.value_or(0));
  };
  CHECK(times({}) == std::pair(2.0, 8.0));
  CHECK(times({.seconds = 3}) == std::pair(2.0, 3.0));
  CHECK(times({.seconds = 1}) == std::pair(1.0, 0.0));
  CHECK(times({.level = 3}) == std::pair(0.0, 0.0));
}
