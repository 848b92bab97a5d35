#include <games/learning/guided.hpp>
#include <games/play/engine.hpp>

#include "support.hpp"
#include "testing/nim.hpp"

using namespace games;
using support::Nim;

template <>
class games::Encoding<Nim> {
 public:
  explicit Encoding(const Nim&) {}

  Shapes shapes() const {
    return {.planes = 1, .rows = 1, .columns = 1, .actions = 2, .highest = 20};
  }
  int action_of(int stones) const { return stones - 1; }
  int move_of(int action) const { return action + 1; }
  void observe(Nim::State state, Player, std::span<std::int8_t> planes) const {
    planes[0] = static_cast<std::int8_t>(state.stones);
  }
};

static_assert(Searcher<BasicGuidedSearch<Nim>, Nim>);

namespace {

/// Knows the value of each position, and prefers no move.
void exact_values(const NetworkQuery& query) {
  std::ranges::fill(query.priors, 1);
  for (std::size_t row = 0; row < query.size; ++row) {
    query.values[row] = query.observations[row] % 3 == 0 ? -1 : 1;
  }
}

}  // namespace

TEST_CASE("the guided searcher keeps to its limits, and scores each move") {
  const Nim game;
  const History<Nim> history(game, game.start());
  const BasicGuidedSearch search(game, exact_values, {.simulations = 30});
  CHECK(search.analyze(history, {}).nodes == 30);

  const auto found = search.analyze(history, {.nodes = 50}, {.all_moves = true});
  CHECK(found.nodes == 50);
  CHECK(found.best_move == 2);  // It leaves 18.
  REQUIRE(found.scores.size() == 2);
  CHECK(found.scores[0].first == 2);

  // The root's value is the mean of its own evaluation, 1, and the results of all its moves.
  const GuidedAnalysis plain = guided_search(game, history, exact_values, {.simulations = 50});
  double total = 1;
  for (const auto& [stones, score] : found.scores) total += score * plain.visits[stones - 1];
  CHECK(found.score == plain.value);
  CHECK(found.score == doctest::Approx(total / 51));

  const Stop stopped;
  stopped.request();
  CHECK(is_legal(game, game.start(), search.analyze(history, {.stop = stopped}).best_move));
  CHECK_RAISES(search.analyze(History<Nim>(game, {0}), {}), IllegalMove, "the game is over");
}

TEST_CASE("the guided searcher plays in an engine") {
  CustomAlgorithm guided("guided");
  guided.add<Nim>([](const Nim& game, const auto&, const auto&) {
    return BasicGuidedSearch(game, exact_values);
  });
  BasicEngine<Nim> engine({}, {.nodes = 20, .custom_algorithm = guided});
  BasicMatch<Nim> match;
  while (!match.is_over()) match.play(match.to_move() == 0 ? engine.choose(match) : 1);
  CHECK(match.winner() == 0);
}
