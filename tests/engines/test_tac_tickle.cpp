#include <map>
#include <set>

#include <games/core/threads.hpp>
#include <games/engines/tac_tickle.hpp>
#include <games/search/exact.hpp>

#include "engines/match_values.hpp"
#include "support.hpp"

using namespace games;

namespace {

using Move = TacTickle::Move;

const TacTickleExpert expert;

Exact exact(const TacTickle& game, const TacTickle::State& state) {
  const auto solution = *expert.solve(game, state, {});
  return {*solution.value, solution.distance};
}

TacTickle::State random_position(const TacTickle& game, Random& random) {
  for (;;) {
    TacTickle::State state = game.start();
    for (auto left = 10 + random.below(20); left > 0 && !is_over(game, state); --left) {
      state = game.after(state, *random_move(game, state, random));
    }
    if (!is_over(game, state)) return state;
  }
}

/// The fewest moves in which the mover wins the match, or 0 if more than `most`.
int quickest_win(const TacTickle& game, History<TacTickle> history, int most) {
  const Player player = history.state().mover;
  const auto hopeless = [&](const TacTickle::State& state, int moves) {
    const Exact known = exact(game, state);
    return known.value != (state.mover == player ? 1 : -1) || *known.distance > moves;
  };
  for (int moves = 1; moves <= most; moves += 2) {
    if (support::wins_match(game, history, player, moves, hopeless)) return moves;
  }
  return 0;
}

}  // namespace

TEST_CASE("Tac-Tickle's table is finished in many short turns, from several threads") {
  const TacTickle game({.height = 5});
  detail::run_on_threads(2, {}, [&](int, const Stop&) {
    while (!expert.solve(game, game.start(), {.seconds = 0.002})) continue;
  });
  CHECK(exact(game, game.start()) == Exact{});
  Random random(1);
  for (int i = 0; i < 2000; ++i) {
    const TacTickle::State state = random_position(game, random);
    const auto deeper = detail::solve_from_successors(
        game, state, false, [&](const TacTickle::State& next) { return exact(game, next); });
    REQUIRE(exact(game, state) == Exact{*deeper.value, deeper.distance});
  }
}

TEST_CASE("Tac-Tickle's table has the reference values and distances") {
  const TacTickle game;
  for (const auto& row : support::reference_rows("tac_tickle_values.tsv")) {
    const Exact found = exact(game, game.parse_state(row[0]));
    CHECK(found.value == std::stoi(row[1]));
    if (found.value != 0) CHECK(found.distance == std::stoi(row[2]));
  }
  std::map<std::string, int> values;
  const auto solution = expert.solve(game, game.start(), {.all_moves = true});
  for (const auto& [move, value] : solution->values) values[game.format_move(move)] = value->value;
  CHECK(values == decltype(values){{"a1-a2", 0}, {"d4-d3", 0}, {"c1-c2", -1}, {"b4-b3", -1}});
}

TEST_CASE("Tac-Tickle's lower levels leave the move to the search") {
  const TacTickle game;
  CHECK(!expert.advise(game, {game, game.start()}, {.level = 4}));
  const TacTickle::State pair = game.parse_state("b..b/.ww./..../wbbw w");
  CHECK(expert.evaluate(game, pair) > 0);
  CHECK(expert.evaluate(game, {pair.enemy, pair.own, 1}) == -expert.evaluate(game, pair));
}

TEST_CASE("in a drawn position the expert keeps the draw and leaves most ways to go wrong") {
  const TacTickle game;
  const auto pitfalls = [&](const TacTickle::State& state) {
    const auto solution = expert.solve(game, state, {.all_moves = true});
    return std::ranges::count_if(solution->values,
                                 [](auto& move) { return move.second->value < 0; });
  };
  std::set<std::string> openings;
  for (std::uint64_t seed = 0; seed < 20; ++seed) {
    History history(game, game.start(), {});
    for (int turn = 0; turn < 20; ++turn) {
      const TacTickle::State state = history.state();
      const auto advice = *expert.advise(game, history, {.seed = seed, .all_moves = true});
      REQUIRE(advice.score == 0);
      REQUIRE(advice.scores.size() == game.count_moves(state));
      history.push(game, advice.best_move);
      REQUIRE(exact(game, history.state()).value == 0);
      for (const auto& [move, score] : advice.scores) {
        if (score == 0) REQUIRE(pitfalls(game.after(state, move)) <= pitfalls(history.state()));
      }
    }
    openings.insert(game.format_move(history.moves()[0]));
  }
  CHECK(openings.size() == 2);
}

TEST_CASE("the expert wins by the shortest way that the draw rules leave") {
  const TacTickle game;
  Random random(2);
  constexpr int most = 9;
  int detours = 0;
  int spoiled = 0;
  for (int tried = 0; tried < 400;) {
    // Going round in a circle first puts a repetition in the way of the quickest win.
    const TacTickle::State root = random_position(game, random);
    const Move best = random.pick(expert.solve(game, root, {})->best_moves);
    const auto reply = random_move(game, game.after(root, best), random);
    if (!reply) continue;
    const std::array circle = {*reply, Move{best.to, best.from}, Move{reply->to, reply->from},
                               best};
    const std::size_t length = tried % 2 == 0 ? 3 : 7;
    const int quiet_limit = tried % 3 == 0 ? static_cast<int>(length) + 7 : 0;
    History history(game, game.after(root, best), {2 + tried % 2, quiet_limit});
    for (std::size_t i = 0; i < length && !history.is_over(game); ++i) {
      if (!is_legal(game, history.state(), circle[i % 4])) break;
      history.push(game, circle[i % 4]);
    }
    const Exact plain = exact(game, history.state());
    if (history.state() != root || plain.value != 1 || *plain.distance > most) continue;
    ++tried;

    const int moves = quickest_win(game, history, most);
    const auto advice = *expert.advise(game, history, {.all_moves = tried % 5 == 0});
    detours += moves > *plain.distance;
    spoiled += advice.score == 0;
    if (moves == 0) {
      REQUIRE(advice.score >= 0);
      REQUIRE(advice.score < win_score - most);
      continue;
    }
    REQUIRE(advice.score == win_score - moves);
    REQUIRE(advice.line.size() == moves);
    const Player player = history.state().mover;
    for (const Move move : advice.line) history.push(game, move);
    REQUIRE(history.winner(game) == player);
  }
  CHECK(detours > 10);
  CHECK(spoiled > 10);
}
