// Games by name, puzzles and tables, and the files that the release wrote.

#include <algorithm>
#include <cstdint>
#include <numeric>
#include <sstream>
#include <stdexcept>
#include <type_traits>

#include <games/engines/battleship/puzzle.hpp>
#include <games/engines/sixteen_soldiers/tables.hpp>
#include <games/games.hpp>
#include <games/runtime/battleship.hpp>
#include <games/runtime/learning.hpp>

#include "logged_arenas.hpp"
#include "support.hpp"

using release::sorted;
using release::Texts;

namespace {

constexpr const char* white_wins_at_once = "b.b./w..b/..wb/ww.. w";
constexpr const char* soldiers_ending = "b../.../...../...../...../w..../...../.../w.. w";

void knows_nothing(const games::NetworkQuery& query) {
  std::fill(query.priors.begin(), query.priors.end(), 1.0F);
  std::fill(query.values.begin(), query.values.end(), 0.0F);
}

struct Cheat {
  std::string choose(const games::Match&) const { return "no move"; }
};

template <class... Errors>
constexpr bool are_errors = (std::is_convertible_v<Errors*, games::Error*> && ...);

}  // namespace

TEST_CASE("a match plays, undoes and copies") {
  games::Match match("sixteen_soldiers", {{"capture", "compulsory"}});
  CHECK(match.name() == "sixteen_soldiers");
  CHECK(match.options().at("capture").to_string() == "compulsory");
  CHECK(match.options().at("quiet_limit") == games::OptionValue(100));
  CHECK(match.position() == "bbb/bbb/bbbbb/bbbbb/...../wwwww/wwwww/www/www w");
  CHECK(games::perft(match, 5) == 1769);

  CHECK(match.play("c4-c5") == games::Event{.taken = 0});
  CHECK(match.to_move() == 1);
  CHECK(match.legal_moves() == Texts{"c6xc4"});
  CHECK_FALSE(match.is_legal("b6-b5"));
  const games::Match copy = match;
  CHECK(match.play("c6xc4").taken == 1);
  CHECK(match.pieces().size() == 31);
  CHECK(match.history() == Texts{"c4-c5", "c6xc4"});
  match.undo();
  CHECK(match.position() == copy.position());
  CHECK(match.diagram() == copy.diagram());
  CHECK(match.player_name(0) != match.player_name(1));
  CHECK_FALSE(match.reason().has_value());
}

TEST_CASE("the six games have their names") {
  const Texts names = games::names();
  for (const char* name :
       {"battleship", "focus", "paratrooper", "sixteen_soldiers", "tac_tickle", "wythoff"}) {
    CHECK(std::count(names.begin(), names.end(), name) == 1);
    CHECK(games::Match(name, {}, {.seed = 1}).game().name == name);
  }
  CHECK(games::Registry::builtin().find("Tac-Tickle")->name == "tac_tickle");
}

TEST_CASE("a view of Battleship keeps the enemy's fleet secret") {
  games::Match match(
      "battleship",
      {{"width", 4}, {"height", 2}, {"ships", {2, 1}}, {"fleets", "a1-b1 d1|a1-a2 c1"}},
      {.seed = 7});
  CHECK(match.seed() == 7U);
  CHECK(match.play("a1").answer == "hit");
  CHECK(games::battleship::puzzle(match).to_string() == "ships: 2 1\nx...\n....");
  CHECK(match.play("b1").answer == "miss 3");
  const games::Match view = match.view(0);
  CHECK(view.viewer() == 0);
  CHECK_FALSE(view.seed().has_value());
  CHECK_THROWS_AS(view.position(), games::Error);
}

TEST_CASE("each fault has its kind of error") {
  static_assert(
      are_errors<games::IllegalMove, games::ParseError, games::InvalidOption, games::Contradiction,
                 games::TooLarge, games::FileError, games::FileMissing, games::Stopped>);
  static_assert(std::is_convertible_v<games::Error*, std::runtime_error*>);
  static_assert(std::is_convertible_v<games::FileMissing*, games::FileError*>);

  games::Match match("focus");
  CHECK_THROWS_AS(match.play("a1-a2"), games::IllegalMove);
  CHECK_THROWS_AS(games::Match("no such game"), games::InvalidOption);
  CHECK_THROWS_AS(games::Match("focus", {{"no such option", 1}}), games::InvalidOption);
  CHECK_THROWS_AS(games::Match("focus", {}, {.position = "?"}), games::ParseError);
  CHECK_THROWS_AS(games::Match::from_record("?"), games::ParseError);
  CHECK_THROWS_AS(games::Match::load("no such file"), games::FileMissing);
  CHECK_THROWS_AS(games::Match("wythoff", {{"piles", "4000000000000 1"}}).legal_moves(),
                  games::TooLarge);
  const games::Stop stop;
  stop.request();
  CHECK(stop.requested());
  CHECK_THROWS_AS(games::perft(match, 9, stop), games::Stopped);
}

TEST_CASE("every algorithm of an engine plays") {
  static_assert(std::is_enum_v<games::Algorithm>);
  const games::Match match("tac_tickle", {}, {.position = white_wins_at_once});
  for (const games::Algorithm algorithm : {games::Algorithm::automatic, games::Algorithm::alphabeta,
                                           games::Algorithm::minimax, games::Algorithm::mcts}) {
    games::Engine engine({.level = 5,
                          .seed = 1,
                          .seconds = 60,
                          .nodes = 2000,
                          .depth = 2,
                          .threads = 1,
                          .memory = 1 << 20,
                          .tables = nullptr,
                          .algorithm = algorithm});
    CHECK(engine.settings().algorithm == algorithm);
    CHECK(engine.choose(match) == "c2-c1");
  }
  games::Engine random({.algorithm = games::Algorithm::random});
  CHECK(match.is_legal(random.choose(match, games::Stop())));
  CHECK(random.reseeded(9).settings().seed == 9U);
}

TEST_CASE("an engine analyses, with the user's evaluation too") {
  const games::Match match("tac_tickle", {}, {.position = white_wins_at_once});
  int reports = 0;
  const games::Analysis analysis =
      games::Engine({.depth = 2, .algorithm = games::Algorithm::alphabeta})
          .analyze(match,
                   {.all_moves = true, .on_progress = [&](const games::Analysis&) { ++reports; }});
  CHECK(analysis.best_move == "c2-c1");
  CHECK(analysis.score == games::win_score - 1);
  CHECK(analysis.line == Texts{"c2-c1"});
  CHECK(analysis.scores.size() == match.legal_moves().size());
  CHECK(reports > 0);

  games::Engine own({.depth = 1}, [](const games::Match&) { return 2.0; });
  CHECK(own.analyze(games::Match("tac_tickle")).score == -2);
}

TEST_CASE("solve and review agree on a mistake") {
  games::Match match("wythoff", {{"piles", {13, 21}}});
  const games::Solution solution = games::solve(match, {.seconds = 60, .all_moves = true});
  CHECK(solution.value == 1);
  CHECK(solution.distance == 11);
  CHECK(solution.best_moves == Texts{"0,13"});
  CHECK(solution.values.size() == 47);

  match.play("13,0");
  match.play("0,21");
  CHECK(match.is_over());
  CHECK(match.winner() == 1);
  games::Engine engine({.seed = 1});
  const std::vector<games::ReviewedMove> moves = games::review(match, engine);
  REQUIRE(moves.size() == 2);
  CHECK(moves[0].move == "13,0");
  CHECK(moves[0].best_move == "0,13");
  CHECK(moves[0].score < moves[0].best_score);
  CHECK(moves[0].is_mistake);
  CHECK(moves[1].player == 1);
  CHECK_FALSE(moves[1].is_mistake);
}

TEST_CASE("an arena counts an illegal move as a forfeit") {
  int finished = 0;
  const games::ArenaResult result =
      games::arena("tac_tickle", games::Engine({.level = 1}), Cheat{},
                   {.games = 4,
                    .seed = 1,
                    .opening_moves = 0,
                    .threads = 1,
                    .test = games::SequentialTest{.elo0 = 0, .elo1 = 1, .error_rate = 0.01},
                    .on_progress = [&](int count) { finished = count; }});
  CHECK(result.wins == 4);
  CHECK(result.draws + result.losses == 0);
  CHECK(result.score == 1);
  CHECK(result.elo > result.interval.first);
  CHECK(result.forfeits().size() == 4);
  CHECK_FALSE(result.verdict.has_value());
  CHECK(finished == 4);
}

TEST_CASE("the release's arena logs go on, and keep their games") {
  const release::ScratchFolder folder;
  for (const auto& arena : release::logged_arenas) {
    const std::string file = arena.file;
    CAPTURE(file);
    std::filesystem::copy_file("logs/" + file, folder.path / file);
    const games::ArenaResult result = arena.run(folder.path / file, release::logged_games + 2);
    CHECK(result.resumed == release::logged_games);
    REQUIRE(result.games.size() == release::logged_games + 2);
    CHECK(result.forfeits().empty());

    const std::string old_log = release::text_of("logs/" + file);
    for (int index = 0; index < release::logged_games; ++index) {
      const games::ArenaGame& game = result.games[index];
      const char* const results[] = {" loss ", " draw ", " win "};
      std::ostringstream line;
      line << '\n' << game.index << results[game.result + 1] << game.moves << " played ";
      CHECK(old_log.find(line.str() + game.reason + '\n') != std::string::npos);
    }
    CHECK(arena.run(folder.path / file, release::logged_games + 2).resumed ==
          release::logged_games + 2);
  }
}

TEST_CASE("the release's records load with all their moves, and save again") {
  const release::ScratchFolder folder;
  for (const std::string name :
       {"battleship", "focus", "paratrooper", "sixteen_soldiers", "tac_tickle", "wythoff"}) {
    CAPTURE(name);
    const std::string path = "records/" + name + ".txt";
    const games::Match match = games::Match::load(path);
    CHECK(match.name() == name);
    std::string moves = "moves:\n";
    for (const std::string& move : match.history()) moves += move + '\n';
    CHECK(release::text_of(path).ends_with(moves + "end\n"));

    match.save(folder.path / "again.txt");
    CHECK(games::Match::load(folder.path / "again.txt").position() == match.position());
    CHECK(games::Match::from_record(match.record()).history() == match.history());
  }
}

TEST_CASE("a puzzle counts, deduces and refuses") {
  using namespace games::battleship;
  const Puzzle sea = Puzzle::empty({.width = 4, .height = 2, .ships = {2, 1}});
  CHECK(sea.count().str() == "20");
  CHECK(sea.solutions(100).size() == 20);
  CHECK(sea.samples(3, 1).size() == 3);
  CHECK(sea.after("b1", "miss 2").clues().marks[cell_at(0, 1)] == numbered_miss(2));
  CHECK(Puzzle(sea.clues()) == sea);
  CHECK_THROWS_AS(sea.after("a1", "miss 3"), games::Contradiction);

  const Puzzle row = Puzzle::parse("ships: 2\n...");
  CHECK(row.probabilities() == std::vector<std::vector<double>>{{0.5, 1, 0.5}});
  CHECK(row.sure_shots() == Texts{"b1"});
  CHECK_FALSE(row.is_sinkable());
  CHECK_FALSE(row.is_finished());
  CHECK(parse_cell(row.best_shot()).has_value());
  CHECK(sorted(*Puzzle::parse("ships: 2\n1..").sinking_shots(Fleet::parse("b1-c1"))) ==
        Texts{"b1", "c1"});
  CHECK_FALSE(Puzzle::parse("ships: 1\n0*.~").conflict().empty());

  const Options small{.width = 6, .height = 6, .ships = {3, 2, 1}};
  CHECK(random_fleet(1, small).ships().size() == 3);
  CHECK(generate(1, ClueKind::tallies, Difficulty::easy, small).count().str() == "1");
}

TEST_CASE("the release's puzzles load, and have one answer") {
  for (const char* path : {"puzzles/numbers.txt", "puzzles/tallies.txt"}) {
    const auto puzzle = games::battleship::Puzzle::load(path);
    const std::vector<games::battleship::Fleet> fleets = puzzle.solutions();
    REQUIRE(fleets.size() == 1);
    CHECK(fleets[0].cells.size() == 20);
    Texts deduced;
    for (const games::battleship::Step& step : puzzle.explain()) {
      deduced.insert(deduced.end(), step.ships.begin(), step.ships.end());
    }
    CHECK_FALSE(deduced.empty());
    for (const std::string& cell : deduced) {
      CHECK(fleets[0].cells.contains(*games::battleship::parse_cell(cell)));
    }
  }
}

TEST_CASE("the release's tables answer as new ones do") {
  using namespace games::sixteen_soldiers;
  const release::ScratchFolder folder;
  const games::SixteenSoldiers game;
  const games::Match match("sixteen_soldiers", {}, {.position = soldiers_ending});
  for (const std::shared_ptr<const Tables>& tables :
       {Tables::open("tables/optional"),
        Tables::build(folder.path, {.pieces = 3, .capture = Capture::optional, .threads = 1})}) {
    CHECK(tables->pieces() == 3);
    CHECK(tables->capture() == Capture::optional);
    CHECK(sorted(tables->parts()) == sorted(Tables::parts_for(3)));
    CHECK(std::filesystem::is_directory(tables->folder()));
    CHECK(tables->verify({.threads = 1}) > 0);
    CHECK(tables->statistics().size() == 3);
    CHECK(tables->probe(game, game.parse_state(soldiers_ending)) ==
          games::Exact{.value = 1, .distance = 31});
    const games::Solution solution = games::solve(match, {.tables = tables});
    CHECK(solution.distance == 31);
    const std::string move = games::Engine({.tables = tables}).choose(match);
    CHECK(std::count(solution.best_moves.begin(), solution.best_moves.end(), move) == 1);
  }
}

TEST_CASE("a match is numbers for a network") {
  const games::Match match("tac_tickle");
  CHECK(games::shapes(match) ==
        games::Shapes{.planes = 2, .rows = 4, .columns = 4, .actions = 48, .highest = 1});
  CHECK(games::action_of(match, "a1-a2") == 0);
  CHECK(games::move_of(match, 0) == "a1-a2");
  CHECK(games::legal_mask(match).at(33) == 1);
  CHECK(games::observation(match).at(0) == 1);
  CHECK(games::observation(match, 1).at(0) == 0);
  CHECK(games::symmetries(match).size() == 8);
}

TEST_CASE("a batch steps, copies and resets") {
  games::Batch batch("wythoff", {{"piles", {2, 2}}},
                     {.size = 2, .seed = 1, .auto_reset = false, .max_steps = 1, .threads = 1});
  const games::Match first = batch.match(0);
  const std::vector<int> actions{games::action_of(first, "2,2"), games::action_of(first, "1,0")};
  CHECK(batch.observations().size() == batch.size() * batch.shapes().observation_size());
  CHECK(batch.legal_mask().at(actions[0]) == 1);
  batch.step(actions);
  CHECK(batch.rewards()[0] == 1);
  CHECK(batch.rewards()[1] == -1);
  CHECK(batch.terminated()[0] == 1);
  CHECK(batch.truncated()[1] == 1);
  CHECK(batch.take(std::vector<std::size_t>{1}).match(0).history() == Texts{"1,0"});
  batch.reset();
  CHECK(batch.to_move()[1] == 0);
  CHECK(batch.match(1).history().empty());
}

TEST_CASE("a network guides a search and self-play") {
  const games::Match match("tac_tickle", {}, {.position = white_wins_at_once});
  const games::GuidedSearch search(knows_nothing, {.simulations = 200, .batch_size = 8});
  CHECK(search.reseeded(2).choose(match) == "c2-c1");
  const games::GuidedAnalysis analysis = search.analyze(match);
  CHECK(analysis.action == games::action_of(match, "c2-c1"));
  CHECK(analysis.value > 0);
  CHECK(std::accumulate(analysis.visits.begin(), analysis.visits.end(), 0) == 200);

  const games::Samples samples =
      games::self_play(games::Batch("tac_tickle", {}, {.size = 3, .max_steps = 2}), knows_nothing,
                       {.search = {.simulations = 8, .seed = 1}, .sampled_moves = 1});
  CHECK(samples.size() == 6);
  CHECK(samples.visits.size() == 6 * 48);
  CHECK(samples.outcomes == std::vector<float>(6, 0));
}
