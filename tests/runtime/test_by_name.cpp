#include <thread>

#include <games/games.hpp>

#include "support.hpp"

using namespace games;

TEST_CASE("every game is played to its end by every algorithm, and its record gives it back") {
  for (const std::string& name : names()) {
    CAPTURE(name);
    std::vector<Engine> engines = {Engine({.level = 1, .seed = 1})};
    for (const auto* algorithm : {"alphabeta", "minimax", "mcts", "random"}) {
      engines.emplace_back(Registry::builtin().with_algorithm(algorithm, {.seed = 1, .nodes = 40}));
    }
    Match match(name, {}, {.seed = 1});
    for (std::size_t turn = 0; !match.is_over(); ++turn)
      match.play(engines[turn % engines.size()].choose(match));
    Match loaded = Match::from_record(match.record());
    CHECK(loaded.record() == match.record());
    CHECK(loaded.reason() == match.reason());
    CHECK(loaded.legal_moves().empty());
    loaded.undo();
    CHECK_FALSE(loaded.is_over());
  }
}

TEST_CASE("a seed gives the same game with every compiler and standard library") {
  std::vector<std::string> games;
  for (const std::string& name : names()) {
    Match match(name, {}, {.seed = 7});
    Engine engines[] = {Engine({.level = 3, .seed = 7}),
                        Engine({.seed = 7, .nodes = 200, .algorithm = Algorithm::mcts})};
    for (int move = 0; move < 12 && !match.is_over(); ++move)
      match.play(engines[move % 2].choose(match));
    games.push_back(detail::concat(name, '\t', detail::join(match.history(), " "), '\n'));
  }
  CHECK(detail::join(games, "") ==
        detail::read_file(support::data_path("seeded_games.tsv"), 1 << 16));
}

TEST_CASE("options are typed values or text") {
  CHECK(Match("Wythoff", {{"piles", {3, 5}}, {"misere", true}}).options() ==
        Match("wythoff", {{"Piles", "(3, 5)"}, {"misere", "yes"}}).options());
  CHECK_RAISES(Match("focus", {{"startr", "red"}}), InvalidOption, "Did you mean 'starter'?");
  CHECK_RAISES(Match("tac_tickle", {}, {.position = "wwww w"}), ParseError, "ranks");
}

TEST_CASE("a view of Battleship cannot do the referee's work") {
  Match view = Match("battleship").view();
  CHECK(view.legal_moves().size() == 100);
  CHECK_RAISES(view.play("a1"), Error, "cannot play");
  CHECK_RAISES(view.view(1), Error, "another's");
  CHECK(view.options().at("fleets").to_string().ends_with("| none"));
}

TEST_CASE("a stop from another thread ends a search on several threads") {
  for (const Algorithm algorithm : {Algorithm::alphabeta, Algorithm::mcts}) {
    const Match match("focus");
    const Stop stop;
    std::thread stopper([stop] {
      std::this_thread::sleep_for(std::chrono::milliseconds(100));
      stop.request();
    });
    Engine engine({.seconds = 3600, .threads = 3, .algorithm = algorithm});
    CHECK(match.is_legal(engine.choose(match, stop)));
    stopper.join();
    CHECK_THROWS_AS(perft(match, 9, stop), Stopped);
  }
}

TEST_CASE("an arena by name goes on from its log") {
  const support::ScratchFolder folder;
  const Engine a({.level = 2});
  const Engine b({.level = 1});
  const auto whole = arena("wythoff", a, b, {.games = 12, .threads = 2});
  arena("wythoff", a, b, {.games = 6, .threads = 2, .log = folder.path / "log", .label = "a, b"});
  detail::append_to_file(folder.path / "log", "6 wi");
  int played = 0;
  const auto resumed =
      arena("wythoff", a, b,
            {.games = 12, .log = folder.path / "log", .label = "a, b", .on_progress = [&](int) {
               ++played;
             }});
  CHECK(played == 6);
  CHECK(resumed.resumed == 6);
  CHECK(resumed.games == whole.games);
  CHECK_RAISES(arena("focus", a, b, {.log = folder.path / "log", .label = "a, b"}), InvalidOption,
               "another arena");
  CHECK_RAISES(arena("wythoff", a, b, {.log = folder.path / "log"}), InvalidOption, "a label");
}

TEST_CASE("random moves are legal until the match is over, and the history can be read in part") {
  Random random(1);
  for (const std::string& name : names()) {
    Match match(name, {}, {.seed = 1});
    std::vector<std::string> played;
    while (const auto move = match.view().random_move(random)) {
      match.play(played.emplace_back(*move));
    }
    CHECK(match.is_over());
    CHECK(match.move_count() == played.size());
    CHECK(match.history_from(1) == std::vector(played.begin() + 1, played.end()));
    CHECK(match.history_from(played.size() + 1).empty());
  }
}
