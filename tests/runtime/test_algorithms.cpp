#include <games/games.hpp>
#include <games/runtime/describe_algorithm.hpp>
#include <games/search/alpha_beta.hpp>

#include "support.hpp"

using namespace games;

namespace {

/// Plays the last legal move, and claims a win.
template <Game G>
struct LastMove {
  G game;

  BasicAnalysis<typename G::Move> analyze(const History<G>& history, const Limits&,
                                          const BasicAnalysisRequest<typename G::Move>&,
                                          std::uint64_t) const {
    return {.best_move = legal_moves(game, history.state()).back(), .score = win_score - 1};
  }
};

const auto make_last_move = []<Game G>(const G& game, const auto&, const auto&) {
  return LastMove<G>{game};
};

/// Scores the viewer's number, to show whose view it was given.
struct ViewSearcher {
  BasicAnalysis<Battleship::Move> analyze(const Battleship::View& view, const Limits&,
                                          const BasicAnalysisRequest<Battleship::Move>&,
                                          std::uint64_t) const {
    return {.best_move = {static_cast<std::uint8_t>(view.targets.first())},
            .score = 10.0 + view.player};
  }
};

}  // namespace

TEST_CASE("a custom algorithm plays every built-in game by name") {
  Registry registry = Registry::builtin();
  registry.add_algorithm(describe_algorithm("last_move", make_last_move));
  Engine engine(registry.with_algorithm("Last Move"));
  CHECK(algorithm_name(engine.settings()) == "last_move");

  std::vector<Match> matches = {Match("paratrooper", {{"width", 12}})};
  for (const std::string& name : names()) matches.emplace_back(name);
  for (const Match& match : matches) {
    const Analysis found = engine.analyze(match);
    CHECK(found.best_move == match.legal_moves().back());
    // A win in an imagined state is no proof.
    CHECK(found.score == (match.game().has_secrets ? 1 : win_score - 1));
  }
}

TEST_CASE("an algorithm serves only the games that its function accepts") {
  const auto make = [](const Battleship&, const auto&, const auto&) { return ViewSearcher{}; };
  Engine engine({.custom_algorithm = describe_algorithm("views", make)});
  Match match("battleship", {{"shoot_again", false}});
  CHECK(engine.analyze(match).score == 10);
  match.play("a1");
  CHECK(engine.analyze(match.view()).score == 11);
  CHECK_RAISES(engine.choose(match.view(0)), IllegalMove, "the other is to move");

  CHECK_RAISES(engine.choose(Match("focus")), InvalidOption,
               "it needs add<games::Focus, games::FocusExpert>(make)");
  CHECK_RAISES(arena("focus", Engine(), engine), InvalidOption, "not compiled for this game");
  CHECK(engine.analyze(match).score == 11);
}

TEST_CASE("alpha-beta with the settings that it is handed plays as the built-in engine does") {
  const auto make = [](const Focus& game, const auto& evaluator, const SearcherSettings& settings) {
    return AlphaBeta(game, evaluator, settings.alpha_beta);
  };
  for (int level = 1; level < max_level; ++level) {
    Engine own({.level = level, .seed = 1, .custom_algorithm = describe_algorithm("same", make)});
    Engine builtin({.level = level, .seed = 1});
    for (Match match("focus"); match.move_count() < 12;) {
      const Analysis expected = builtin.analyze(match);
      const Analysis found = own.analyze(match);
      CHECK(found.line == expected.line);
      CHECK(found.nodes == expected.nodes);
      match.play(expected.best_move);
    }
  }
}

TEST_CASE("a registry knows each algorithm by one name") {
  Registry registry;
  registry.add_algorithm(CustomAlgorithm("flat"));
  for (const std::string& name : registry.algorithms()) {
    const EngineSettings earlier = registry.with_algorithm("flat", {.level = 2});
    CHECK(algorithm_name(registry.with_algorithm(name, earlier)) == name);
    CHECK(registry.with_algorithm(name, earlier).level == 2);
  }
  CHECK_RAISES(registry.with_algorithm("falt"), InvalidOption, "random, flat");
  CHECK_RAISES(registry.add_algorithm(CustomAlgorithm("Alpha-Beta")), InvalidOption, "already");
  for (const char* name : {"", "two words", "a,b", "a=b", "3"}) {
    CHECK_RAISES(registry.add_algorithm(CustomAlgorithm(name)), InvalidOption, "one word");
  }
}

TEST_CASE("an engine follows a change of options, and counts its searches across games") {
  Engine engine({.seed = 1, .depth = 1, .algorithm = Algorithm::alphabeta});
  for (const int width : {4, 5, 4}) {
    const Match match("paratrooper", {{"width", width}});
    CHECK(engine.analyze(match, {.all_moves = true}).scores.size() == match.legal_moves().size());
  }
  CHECK(engine.search_count() == 3);
}
