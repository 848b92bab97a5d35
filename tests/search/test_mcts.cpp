#include <games/search/mcts.hpp>

#include "search/decided_positions.hpp"

using namespace games;
using support::small_game;

TEST_CASE("tree search proves short results") {
  for (const int threads : {1, 2}) {
    Mcts search(small_game, NoEvaluation{}, {.threads = threads});
    support::for_each_decided(4, [&](const auto& state, int value, int) {
      const auto found = search.analyze(state, {.nodes = 400'000});
      CHECK(found.score * value > win_score / 2);
      CHECK(found.nodes < 400'000);
    });
  }
}

TEST_CASE("tree search plays on when its memory is full") {
  Mcts search(small_game, NoEvaluation{}, {.memory = 1 << 16});
  History history(small_game, small_game.start());
  while (history.length() < 12 && !history.is_over(small_game)) {
    const auto move = search.analyze(history, {.nodes = 3000}).best_move;
    REQUIRE(is_legal(small_game, history.state(), move));
    history.push(small_game, move);
  }
}

TEST_CASE("tree search keeps its tree only for a game that follows from the last position") {
  const auto played = [](std::string_view moves) {
    History history(small_game, small_game.start());
    for (const auto move : detail::split(moves, " "))
      history.push(small_game, small_game.parse_move(move));
    return history;
  };
  const auto keeps_tree = [&](const History<TacTickle>& next) {
    Mcts search(small_game);
    search.analyze(played("a1-a2 a4-a3 d4-d3"), {.nodes = 5000});
    return search.analyze(next, {.nodes = 1}).line.size() > 1;
  };
  CHECK(keeps_tree(played("a1-a2 a4-a3 d4-d3 d1-d2")));
  CHECK(!keeps_tree(played("d4-d3 a4-a3 a1-a2 d1-d2")));  // Other positions could repeat here.
  CHECK(!keeps_tree(played("a1-a2 a4-a3")));
}
