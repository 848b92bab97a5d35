// Games from outside the library get its searches, its registry and its training.

#include <algorithm>
#include <memory>

#include <games/engines/expert.hpp>
#include <games/games.hpp>
#include <games/play/arena.hpp>
#include <games/play/engine.hpp>
#include <games/runtime/describe.hpp>
#include <games/runtime/learning_models.hpp>
#include <games/search/solve.hpp>
#include <games/testing/conformance.hpp>

#include "outside_games.hpp"
#include "support.hpp"

using release::Boxes;
using release::Stones;
using release::Texts;

static_assert(games::Game<Stones> && games::HashedGame<Stones> && games::NotatedGame<Stones>);
static_assert(games::EncodedGame<Stones> && !games::LoopingGame<Stones>);
static_assert(games::HiddenGame<Boxes> && games::EncodedGame<Boxes>);

namespace {

/// An expert's members are optional, so one that the library no longer finds would go unnoticed.
struct Calls {
  int evaluate = 0;
  int probe = 0;
  int move_priority = 0;
  int for_each_candidate = 0;
  int use = 0;
};

struct StonesExpert {
  /// The piles on which it advises and solves. It leaves all others to the library.
  static constexpr int advised_pile = 50;
  static constexpr int solved_pile = 60;

  std::shared_ptr<Calls> calls = std::make_shared<Calls>();

  games::Score evaluate(const Stones&, const Stones::State& state) const {
    ++calls->evaluate;
    return state.left % 3 == 0 ? -games::piece_score : games::piece_score;
  }
  std::optional<games::Exact> probe(const Stones&, const Stones::State& state) const {
    ++calls->probe;
    if (state.left != 3) return std::nullopt;
    return games::Exact{.value = -1, .distance = 2};
  }
  int move_priority(const Stones&, const Stones::State& state, int move) const {
    ++calls->move_priority;
    return move == state.left % 3 ? 100 : 0;
  }
  template <class Visit>
  void for_each_candidate(const Stones& game, const Stones::State& state, Visit&& visit) const {
    ++calls->for_each_candidate;
    game.for_each_move(state, visit);
  }
  void use(const std::shared_ptr<const games::EndgameTables>&) { ++calls->use; }

  std::optional<games::BasicAnalysis<int>> advise(const Stones&,
                                                  const games::History<Stones>& history,
                                                  const games::Consultation& asked) const {
    if (history.states().back().left != advised_pile) return std::nullopt;
    return games::BasicAnalysis<int>{.best_move = 2, .score = 100.0 + asked.level};
  }
  std::optional<games::BasicSolution<int>> solve(const Stones&, const Stones::State& state,
                                                 const games::SolveSettings&) const {
    if (state.left != solved_pile) return std::nullopt;
    // No search would give this distance, so it shows who answered.
    return games::BasicSolution<int>{.value = -1, .distance = 1000, .best_moves = {1}};
  }
};

static_assert(games::Evaluator<StonesExpert, Stones> && games::Oracle<StonesExpert, Stones>);

struct BoxesExpert {
  std::optional<games::BasicAnalysis<int>> advise(const Boxes&, const Boxes::View& view,
                                                  const games::Consultation&) const {
    if (view.opened != 0) return std::nullopt;
    return games::BasicAnalysis<int>{.best_move = 1, .score = 42};
  }
};

struct OwnTables : games::EndgameTables {
  std::string folder() const override { return "nowhere"; }
};

void knows_nothing(const games::NetworkQuery& query) {
  CHECK(query.observations.size() == query.size * query.shapes.observation_size());
  std::fill(query.priors.begin(), query.priors.end(), 1.0F);
  std::fill(query.values.begin(), query.values.end(), 0.0F);
}

games::Registry registry_with_both() {
  games::GameEntry entry =
      games::describe<StonesExpert>("stones", [](games::OptionReader& options) {
        const int stones = options.integer("stones", 7);
        const int extra = options.flag("extra", false) ? 1 : 0;
        const int piles = options.choice("size", {"single", "double"}) == 0 ? 1 : 2;
        return Stones{.stones = piles * stones + extra};
      });
  entry.title = "Stones";
  entry.rules = "Take one or two.";
  entry.opening_moves = 1;
  entry.learning = games::describe_learning<Stones>();
  games::Registry registry = games::Registry::builtin();
  registry.add(entry);

  entry = games::describe<BoxesExpert>("boxes", [](games::OptionReader&) { return Boxes{}; });
  entry.opening_moves = 0;
  entry.learning = games::describe_learning<Boxes>();
  registry.add(entry);
  return registry;
}

}  // namespace

TEST_CASE("the conformance kit passes a sound game, and fails a wrong count") {
  CHECK_NOTHROW(games::check_conformance(
      Stones{}, {.perft = {2, 4, 8}, .games = 2, .max_moves = 9, .search_depth = 2, .seed = 3}));
  CHECK_THROWS_AS(games::check_conformance(Stones{}, {.perft = {3}}), games::Error);
}

TEST_CASE("an engine consults every member of an expert") {
  const Stones game{.stones = 20};
  const StonesExpert expert;
  games::BasicEngine<Stones, StonesExpert> engine(
      game, {.seed = 1, .depth = 6, .tables = std::make_shared<OwnTables>()}, expert);
  CHECK(engine.choose(games::BasicMatch<Stones>(game)) == 2);
  CHECK(expert.calls->evaluate > 0);
  CHECK(expert.calls->probe > 0);
  CHECK(expert.calls->move_priority > 0);
  CHECK(expert.calls->for_each_candidate > 0);
  CHECK(expert.calls->use > 0);

  const games::BasicMatch<Stones> advised(game, {StonesExpert::advised_pile, 0}, {});
  CHECK(engine.analyze(advised).score == 100 + games::max_level);
}

TEST_CASE("the solver asks the expert, and otherwise searches") {
  const Stones game;
  CHECK(games::solve(game, {StonesExpert::solved_pile, 0}, {}, StonesExpert{}).distance == 1000);
  const auto solution = games::solve(game, game.start(), {.memory = 1 << 20}, StonesExpert{});
  CHECK(solution.value == 1);
  CHECK(solution.best_moves == std::vector<int>{1});
}

TEST_CASE("perfect players of a typed arena each win when they start") {
  const Stones game;
  const games::BasicEngine<Stones, StonesExpert> a(game, {.depth = 8});
  const auto result = games::arena(game, a, a, {.games = 2, .opening_moves = 0, .threads = 1});
  CHECK(result.wins == 1);
  CHECK(result.losses == 1);
  CHECK(result.forfeits().empty());
}

TEST_CASE("a registered game plays by name, in its own words") {
  const games::Registry registry = registry_with_both();
  games::Match match("stones", {{"stones", 2}, {"extra", true}, {"size", "double"}}, {}, registry);
  CHECK(match.game().title == "Stones");
  CHECK(match.position() == "0ooooo");
  CHECK(match.diagram() == "5 left");
  CHECK(match.pieces().at(0).owners.size() == 5);
  CHECK(match.player_name(1) == "South");
  CHECK(games::perft(match, 2) == 4);
  CHECK(games::solve(match).best_moves == Texts{"2"});
  match.play(games::Engine({.depth = 6}).choose(match));
  match.play("2");
  CHECK_THROWS_WITH_AS(match.play("2"), doctest::Contains("too few stones"), games::IllegalMove);
  match.play("1");
  CHECK(match.winner() == 0);
  CHECK(match.reason() == "no stones");
  CHECK(games::Match::from_record(match.record(), registry).history() == Texts{"2", "2", "1"});
  CHECK_THROWS_AS(games::Match("stones"), games::InvalidOption);
}

TEST_CASE("a registered game with an encoding trains") {
  const games::Registry registry = registry_with_both();
  const games::Match match("stones", {{"stones", 3}}, {.position = "0oo"}, registry);
  CHECK(games::observation(match) == std::vector<std::int8_t>{1, 1, 0});
  CHECK(games::legal_mask(match) == std::vector<std::uint8_t>{1, 1});
  CHECK(games::symmetries(match).size() == 1);
  CHECK(games::GuidedSearch(knows_nothing, {.simulations = 50}).choose(match) == "2");

  const games::Batch batch("stones", {{"stones", 1}}, {.size = 2}, {}, registry);
  CHECK(games::self_play(batch, knows_nothing, {.search = {.simulations = 4}}).outcomes ==
        std::vector<float>{1, 1});
}

TEST_CASE("a game with secrets gives its agents views") {
  games::BasicMatch<Boxes> typed(Boxes{}, Boxes{}.parse_state("200"), {});
  games::BasicEngine<Boxes, BoxesExpert> engine(Boxes{}, {.seed = 1, .nodes = 50});
  CHECK(engine.analyze(typed.view()).score == 42);
  typed.play(1);
  CHECK(typed.view() == Boxes::View{.opened = 0b010, .mover = 1});
  CHECK(typed.is_legal(engine.choose(typed)));

  const games::Registry registry = registry_with_both();
  games::Match match("boxes", {}, {.position = "200"}, registry);
  match.play("1");
  const games::Match view = match.view();
  CHECK(view.viewer() == 1);
  CHECK_THROWS_AS(view.position(), games::Error);
  CHECK(release::sorted(view.legal_moves()) == Texts{"0", "2"});
  CHECK(games::observation(view) == std::vector<std::int8_t>{0, 1, 0});
  CHECK(match.is_legal(games::GuidedSearch(knows_nothing, {.simulations = 16}).choose(view)));
  match.play("2");
  CHECK(match.winner() == 1);

  const games::Engine player({.nodes = 50});
  const auto result = games::arena("boxes", player, player, {.games = 4}, {}, registry);
  CHECK(result.wins + result.losses == 4);
  CHECK(result.forfeits().empty());
}
