#include <games/play/engine.hpp>

#include "support.hpp"
#include "testing/nim.hpp"

using namespace games;
using support::Nim;

static_assert(Searcher<AlphaBeta<Nim>, Nim>);
static_assert(Searcher<Minimax<Nim>, Nim>);
static_assert(Searcher<Mcts<Nim>, Nim>);
static_assert(!Searcher<Nim, Nim>);

namespace {

/// Always takes the same number of stones, and reports what it was asked.
struct FixedSearcher {
  int stones;
  Score evaluation = 0;
  int calls = 0;

  BasicAnalysis<int> analyze(const History<Nim>&, const Limits& limits,
                             const BasicAnalysisRequest<int>& request, std::uint64_t) {
    ++calls;
    BasicAnalysis<int> result{.best_move = stones,
                              .score = static_cast<double>(evaluation + calls),
                              .depth = limits.depth.value_or(0),
                              .nodes = limits.nodes.value_or(0)};
    if (request.all_moves) result.scores = {{1, -1.0}, {2, 1.0}};
    return result;
  }
};

struct AdvisingExpert final {
  Score evaluate(const Nim&, Nim::State) const { return 700; }
  std::optional<BasicAnalysis<int>> advise(const Nim&, const History<Nim>&,
                                           const Consultation&) const {
    return BasicAnalysis<int>{.best_move = 1};
  }
};

using AdvisedEngine = BasicEngine<Nim, AdvisingExpert>;

CustomAlgorithm always(int stones) {
  return CustomAlgorithm("fixed").add<Nim, AdvisingExpert>(
      [stones](const Nim& game, auto evaluator, const SearcherSettings&) {
        return FixedSearcher{stones, evaluator.evaluate(game, game.start())};
      });
}

}  // namespace

TEST_CASE("a custom algorithm takes the place of the expert's advice") {
  const BasicMatch<Nim> match;
  CHECK(AdvisedEngine().choose(match) == 1);
  CHECK(AdvisedEngine({}, {.custom_algorithm = always(2)}).choose(match) == 2);
}

TEST_CASE("an engine keeps its searcher, and gives it the expert's or the user's evaluation") {
  const BasicMatch<Nim> match;
  AdvisedEngine engine({}, {.custom_algorithm = always(2)});
  CHECK(engine.analyze(match).score == 701);
  CHECK(engine.analyze(match).score == 702);
  CHECK(engine.reseeded(1).analyze(match).score == 701);

  AdvisedEngine own({}, {.custom_algorithm = always(2)}, {}, [](Nim::State) { return 3.0; });
  CHECK(own.reseeded(1).analyze(match).score == 3001);
}

TEST_CASE("every level below the top gives a custom algorithm a limit on nodes") {
  const std::array<std::pair<int, std::uint64_t>, 4> limits = {
      {{1, 500}, {2, 2'000}, {4, 8'000}, {0, 60'000}}};
  for (int level = 1; level < max_level; ++level) {
    const auto found = AdvisedEngine({}, {.level = level, .custom_algorithm = always(1)})
                           .analyze(BasicMatch<Nim>());
    CHECK(std::pair(found.depth, found.nodes) == limits.at(level - 1));
  }
}

TEST_CASE("an engine completes and checks a custom algorithm's answer") {
  const BasicMatch<Nim> match;
  const auto found =
      AdvisedEngine({}, {.custom_algorithm = always(2)}).analyze(match, {.all_moves = true});
  CHECK(found.line == std::vector{2});
  CHECK(found.scores.front().first == 2);

  AdvisedEngine cheat({}, {.custom_algorithm = always(3)});
  CHECK_RAISES(cheat.choose(match), Error, "the algorithm fixed chose a move that is not legal");
  CHECK(cheat.search_count() == 0);
}

TEST_CASE("a custom algorithm is refused where it cannot play") {
  CHECK_RAISES(BasicEngine<Nim>({}, {.custom_algorithm = always(1)}), InvalidOption,
               "it needs add<support::Nim, games::NoExpert>(make)");
  CHECK_RAISES(AdvisedEngine({}, {.algorithm = Algorithm::mcts, .custom_algorithm = always(1)}),
               InvalidOption, "not both");
}
