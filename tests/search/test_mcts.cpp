#include <games/search/mcts.hpp>

#include "search/decided_positions.hpp"

using namespace games;

namespace {

constexpr TacTickle game;

}  // namespace

TEST_CASE("tree search proves short results") {
  for (const int threads : {1, 2}) {
    Mcts search(game, NoEvaluation{}, {.threads = threads});
    support::for_each_decided(4, [&](const auto& state, int value, int) {
      const auto found = search.analyze(state, {.nodes = 400'000});
      CHECK(found.score * value > win_score / 2);
      CHECK(found.nodes < 400'000);
    });
  }
}

TEST_CASE("tree search plays on when its memory is full") {
  Mcts search(game, NoEvaluation{}, {.memory = 1 << 16});
  History history(game, game.start());
  while (history.length() < 12 && !history.is_over(game)) {
    const auto move = search.analyze(history, {.nodes = 3000}).best_move;
    REQUIRE(is_legal(game, history.state(), move));
    history.push(game, move);
  }
}

TEST_CASE("tree search keeps its tree only for a game that follows from the last position") {
  const auto played = [](std::string_view moves) {
    History history(game, game.start());
    for (const auto move : detail::split(moves, " ")) history.push(game, game.parse_move(move));
    return history;
  };
  const auto keeps_tree = [&](const History<TacTickle>& next) {
    Mcts search(game);
    search.analyze(played("a1-a2 a4-a3 d4-d3"), {.nodes = 5000});
    return search.analyze(next, {.nodes = 1}).line.size() > 1;
  };
  CHECK(keeps_tree(played("a1-a2 a4-a3 d4-d3 d1-d2")));
  CHECK(!keeps_tree(played("d4-d3 a4-a3 a1-a2 d1-d2")));  // Other positions could repeat here.
  CHECK(!keeps_tree(played("a1-a2 a4-a3")));
}
