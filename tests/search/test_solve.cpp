#include <algorithm>
#include <cmath>

#include <games/rules/focus.hpp>
#include <games/rules/paratrooper.hpp>
#include <games/rules/tac_tickle.hpp>
#include <games/rules/wythoff.hpp>
#include <games/search/solve.hpp>

#include "search/four_in_a_row.hpp"
#include "support.hpp"

using namespace games;

namespace {

template <class G>
typename G::State after_random_moves(const G& game, int count, Random& random) {
  auto state = game.start();
  for (int made = 0; made < count && !is_over(game, state); ++made) {
    state = game.after(state, *random_move(game, state, random));
  }
  return state;
}

/// Retrograde analysis visits every position, and shares no logic with proof search.
template <class G>
void check_against_retrograde(const G& game, const typename G::State& state) {
  const auto expected = *detail::solve_by_retrograde(game, state, {.all_moves = true});
  for (const bool all_moves : {false, true}) {
    const auto found = solve(game, state, {.all_moves = all_moves});
    CHECK(found.value == expected.value);
    CHECK(found.distance == expected.distance);
    CHECK((found.best_moves == expected.best_moves));
    CHECK((!all_moves || found.values == expected.values));
  }
}

/// Knows the Wythoff positions with an empty pile.
struct OnePileOracle {
  std::optional<Exact> probe(const Wythoff&, const Wythoff::State& state) const {
    if (state.a != 0 && state.b != 0) return std::nullopt;
    return Exact{1, 1};
  }
};

struct Braggart {
  std::optional<BasicSolution<Wythoff::Move>> solve(const Wythoff&, const Wythoff::State& state,
                                                    const SolveSettings&) const {
    if (state.a != 7) return std::nullopt;
    return BasicSolution<Wythoff::Move>{.value = 0};
  }
};

}  // namespace

TEST_CASE("solve: Connect Four is a draw on 4x4 and 5x4") {
  for (const int width : {4, 5}) {
    const support::FourInARow game{{width, 4}};
    const auto solution = solve(game, game.start());
    CHECK(solution.value == 0);
    CHECK(!solution.distance);
    CHECK(!solution.best_moves.empty());
  }
}

TEST_CASE("solve: values, distances and best moves agree with retrograde analysis") {
  Random random(1);
  const support::FourInARow four{{5, 4}};
  const Paratrooper paratrooper({.width = 4, .height = 4, .turns = 6});
  for (int round = 0; round < 40; ++round) {
    check_against_retrograde(four, after_random_moves(four, 9 + round % 10, random));
    check_against_retrograde(paratrooper, after_random_moves(paratrooper, 8 + round % 5, random));
    const Wythoff wythoff(
        {.piles = {random.below(15), random.below(15)}, .misere = round % 2 == 0});
    check_against_retrograde(wythoff, wythoff.start());
  }
}

TEST_CASE("solve: a game without a hash, and a table too small for the proof") {
  Random random(2);
  const support::FourInARow hashed{{5, 4}};
  const support::BareFourInARow bare{5, 4};
  for (int round = 0; round < 10; ++round) {
    const auto state = after_random_moves(hashed, 10, random);
    CHECK(solve(bare, state).value == solve(hashed, state).value);
  }
  const support::FourInARow small{{4, 4}};
  CHECK(solve(small, small.start(), {.seconds = 1e6, .memory = 200'000}).value == 0);
}

TEST_CASE("solve: forced results in a game that loops, with no room for all its positions") {
  const TacTickle game;
  int checked = 0;
  for (const auto& row : support::reference_rows("tac_tickle_values.tsv")) {
    if (row[1] == "0" || std::stoi(row[2]) > 9 || row[0].size() != 21) continue;
    const auto state = game.parse_state(row[0]);
    const auto solution = solve(game, state, {.memory = 1 << 22});
    CHECK(solution.value == std::stoi(row[1]));
    REQUIRE(solution.distance == std::stoi(row[2]));
    for (const auto move : solution.best_moves) {
      CHECK(solve(game, game.after(state, move), {.memory = 1 << 22}).distance ==
            *solution.distance - 1);
    }
    ++checked;
  }
  CHECK(checked > 20);
  CHECK(!solve(game, game.start(), {.memory = 1 << 20}).value);
}

TEST_CASE("solve: a draw by endless play") {
  const TacTickle game;
  const auto solution = solve(game, game.start());
  CHECK(solution.value == 0);
  CHECK(solution.best_moves.size() == 2);
}

TEST_CASE("solve: gives up on a hopeless position, and on a stop") {
  const Focus focus;
  const auto spent = solve(focus, focus.start(), {.memory = 1 << 20, .all_moves = true});
  CHECK(!spent.value);
  CHECK(spent.best_moves.empty());
  CHECK(spent.values.size() == count_moves(focus, focus.start()));

  const Wythoff huge({.piles = {wythoff::max_pile, wythoff::max_pile - 5}});
  CHECK(!solve(huge, huge.start(), {.memory = 1 << 20}).value);
  CHECK_RAISES(solve(huge, huge.start(), {.all_moves = true}), TooLarge, "moves");

  const SolveSettings stopped;
  stopped.stop.request();
  CHECK(!solve(focus, focus.start(), stopped).value);
  CHECK(!solve(focus, focus.start(), {.seconds = 0}).value);
  CHECK_RAISES(solve(focus, focus.start(), {.seconds = std::nan("")}), InvalidOption, "seconds");
}

TEST_CASE("solve: asks the expert") {
  const Wythoff game;
  CHECK(solve(game, {7, 9}, {}, Braggart{}).value == 0);
  CHECK(solve(game, {6, 10}, {}, Braggart{}).value == -1);

  const auto probed = solve(game, {6, 11}, {}, OnePileOracle{});
  CHECK(probed.value == 1);
  CHECK((probed.best_moves == std::vector<Wythoff::Move>{{0, 1}}));
  CHECK(solve(game, {0, 9}, {}, OnePileOracle{}).distance == 1);
}
