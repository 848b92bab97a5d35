#include <cmath>

#include <games/search/alpha_beta.hpp>
#include <games/search/minimax.hpp>

#include "search/decided_positions.hpp"

using namespace games;
using support::small_game;

namespace {

/// Scores that mean nothing but differ, with the pruning that a test asks for.
struct Arbitrary {
  Pruning pruning{.late_move_reduction = 0, .aspiration_window = 0};

  Score evaluate(const TacTickle&, const TacTickle::State& state) const {
    return static_cast<Score>(small_game.hash(state) % 2001) - 1000;
  }

  Pruning search_pruning() const { return pruning; }
};

std::uint64_t nodes_with(const Pruning& pruning) {
  return AlphaBeta(small_game, Arbitrary{pruning}).analyze(small_game.start(), {.depth = 9}).nodes;
}

}  // namespace

TEST_CASE("at full width alpha-beta gives minimax's score for every move, under the draw rules") {
  Random random(1);
  for (int games = 0; games < 10; ++games) {
    History history(small_game, small_game.start(), {.repetitions = 2, .quiet_limit = 12});
    AlphaBeta search(small_game, Arbitrary{}, {.selective = false});
    while (!history.is_over(small_game)) {
      const auto slow =
          minimax(small_game, history, Arbitrary{}, {.depth = 5}, {.all_moves = true});
      const auto fast = search.analyze(history, {.depth = 5}, {.all_moves = true});
      REQUIRE(std::ranges::is_permutation(fast.scores, slow.scores));
      REQUIRE(search.analyze(history, {.depth = 5}).score == slow.score);
      history.push(small_game, *random_move(small_game, history.state(), random));
    }
  }
}

TEST_CASE("alpha-beta finds forced results, with a table that other searches filled") {
  for (const int threads : {1, 2}) {
    AlphaBeta search(small_game, Arbitrary{{}}, {.threads = threads, .memory = 1 << 22});
    support::for_each_decided(10, [&](const auto& state, int value, int distance) {
      const double score = search.analyze(state, {.depth = 30, .seconds = 600}).score;
      CHECK(score * value > win_score / 2);
      CHECK(win_score - std::abs(score) >= distance);
    });
  }
}

TEST_CASE("each method of pruning that an expert asks for saves nodes") {
  const std::uint64_t plain = nodes_with({.late_move_reduction = 0});
  CHECK(nodes_with({.late_move_reduction = 40}) < plain);
  CHECK(nodes_with({.late_move_reduction = 0, .reverse_futility_margin = 100}) < plain);
  CHECK(nodes_with({.late_move_reduction = 0, .late_move_pruning = 1}) < plain);
}

TEST_CASE("alpha-beta keeps to a limit on nodes, and its principal variation can be played") {
  AlphaBeta search(small_game, Arbitrary{});
  for (const std::uint64_t nodes : {1, 50, 5000}) {
    const auto found = search.analyze(small_game.start(), {.nodes = nodes});
    CHECK(found.nodes == nodes);
    CHECK(found.line.front() == found.best_move);
    auto state = small_game.start();
    for (const auto move : found.line) {
      REQUIRE(is_legal(small_game, state, move));
      state = small_game.after(state, move);
    }
  }
}
