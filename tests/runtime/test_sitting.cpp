#include <games/games.hpp>
#include <games/runtime/battleship.hpp>
#include <games/runtime/describe.hpp>

#include "support.hpp"
#include "testing/notated_nim.hpp"

using namespace games;

namespace {

bool holds(const std::string& text, std::string_view part) {
  return text.find(part) != std::string::npos;
}

}  // namespace

TEST_CASE("matches and puzzles draw themselves, with the results of searches") {
  Match match("tac_tickle");
  CHECK(holds(match.svg({.values = solve(match, {.all_moves = true})}), ">loss in 10<"));
  CHECK(holds(match.svg({.values = Analysis{"a1-a2", 0.345}}), ">+0.34<"));
  CHECK(holds(match.svg({.values = Analysis{"a1-a2", win_score - 7}}), ">win in 7<"));
  CHECK_RAISES(match.svg({.arrows = {"a1-a9"}}), InvalidOption, "not on this board");
  CHECK_RAISES(match.svg({.heat = true}), InvalidOption, "no heat map");
  CHECK(holds(battleship::Puzzle::parse("ships: 2\n...").svg({.heat = true}), ">100%<"));
}

TEST_CASE("a sitting asks for the opponent's move, and ignores an answer that comes too late") {
  Sitting sitting("tac_tickle");
  CHECK_FALSE(sitting.request());
  sitting.drag("a1", "a2");
  const MoveRequest first = sitting.request().value();
  CHECK(first.view.history() == std::vector<std::string>{"a1-a2"});
  sitting.undo();
  sitting.drag("d4", "d3");
  sitting.answer(first.number, "b1-b2");
  CHECK(sitting.match().move_count() == 1);

  CHECK_RAISES(sitting.answer(sitting.request()->number, "a1-a2"), IllegalMove, "a1");
  CHECK_FALSE(sitting.request());
  sitting.press("Try again");
  sitting.answer(sitting.request()->number, "b1-b2");
  CHECK(sitting.screen().moves ==
        std::vector<ListedMove>{{0, "You", "d4-d3", ""}, {1, "Engine", "b1-b2", ""}});
}

TEST_CASE("a resignation ends the game until it is taken back") {
  Sitting sitting("wythoff", {}, {}, {.side = 1});
  sitting.resign();
  CHECK_FALSE(sitting.request());
  CHECK(holds(sitting.screen().picture, ">You resigned<"));
  CHECK_RAISES(sitting.play("1,0"), IllegalMove, "resigned");
  sitting.set_side(0);
  sitting.set_side(1);
  CHECK_FALSE(sitting.request());
  sitting.undo();
  CHECK(sitting.request());
}

TEST_CASE("a result names the winner once, as the person would") {
  const auto result = [](const char* game, const char* position, const char* move, Player side) {
    Sitting sitting(Match(game, {}, {.position = position}), {.side = side});
    sitting.new_game();  // It starts from the same position.
    sitting.play(move);
    const std::string picture = sitting.screen().picture;
    const std::size_t start = picture.find(". ", picture.find("<title>")) + 2;
    return picture.substr(start, picture.find("</title>") - start);
  };
  const char* line = "w..b/bb../..w./ww.b w";
  CHECK(result("tac_tickle", line, "c2-c1", 0) == "You have three in a line, and have won");
  CHECK(result("tac_tickle", line, "c2-c1", 1) == "The engine has three in a line, and has won");
  const char* jump = ".../.../...../...../...../..b../..w../.../... w";
  CHECK(result("sixteen_soldiers", jump, "c3xc5", 0) == "You won: the engine has no soldiers left");
  CHECK(result("sixteen_soldiers", jump, "c3xc5", 1) == "Engine won: you have no soldiers left");
}

TEST_CASE("a game with no board shows its position, and has a button for each move") {
  Registry registry;
  registry.add(describe("nim", [](OptionReader&) { return support::NotatedNim{}; }));
  Sitting sitting("nim", {}, {.position = "6"}, {.side = std::nullopt}, registry);
  CHECK(sitting.screen().buttons == std::vector<std::string>{"1", "2"});
  CHECK(sitting.screen().entry == "Move");
  sitting.press("2");
  CHECK(holds(sitting.screen().picture, ">3<"));
  CHECK(holds(sitting.match().svg({.arrows = {"1"}}), "Marked: 1"));
  CHECK_RAISES(sitting.type("3"), IllegalMove, "take 1 or 2");
  sitting.type("1");
  CHECK(holds(sitting.screen().picture, ">Won by the second player<"));
  sitting.new_game();
  CHECK(sitting.match().position() == "6");
}

TEST_CASE("a sitting refuses what it cannot do, and changes nothing") {
  CHECK_RAISES(Sitting("focus", {}, {}, {.level = 6}), InvalidOption, "level");
  CHECK_RAISES(Sitting(Match("battleship").view()), InvalidOption, "a view");
  Sitting sitting("battleship");
  const SittingScreen before = sitting.screen();
  CHECK_RAISES(sitting.set_language("fr"), InvalidOption, "en or ru");
  CHECK_RAISES(sitting.set_side(2), InvalidOption, "0 or 1");
  sitting.press("Reveal");
  sitting.click("no such cell");
  CHECK(sitting.screen() == before);
}

TEST_CASE("two people at one screen see only their own fleets") {
  const Options sea = {{"width", 5}, {"height", 5}, {"ships", "1"}, {"fleets", "a1 | e5"}};
  Sitting sitting("battleship", sea, {}, {.side = std::nullopt});
  const auto ships_on_show = [&] {
    std::string cells;
    for (const char* cell : {"a1", "b2", "e5"}) {
      if (holds(sitting.screen().picture, detail::concat(cell, ", ship"))) cells += cell;
    }
    return cells;
  };
  const auto after_pressing = [&](const char* button) {
    REQUIRE(std::ranges::count(sitting.screen().buttons, button) == 1);
    sitting.press(button);
    return ships_on_show();
  };
  CHECK(ships_on_show().empty());
  CHECK(after_pressing("Show my board") == "a1");
  sitting.drag("own a1", "own b2");
  sitting.click("c3");  // No shot until both have placed their ships.
  CHECK(after_pressing("Done").empty());
  CHECK(after_pressing("Show my board") == "e5");
  CHECK(after_pressing("Done").empty());
  CHECK(after_pressing("Show my board") == "b2");
  sitting.click("d4");
  sitting.click("a5");  // It is not this person's turn.
  CHECK(sitting.match().history() == std::vector<std::string>{"d4"});
  CHECK_FALSE(sitting.position_to_analyze());
  CHECK(after_pressing("Pass the screen").empty());
  sitting.step_to(0);
  CHECK(ships_on_show().empty());
  CHECK(after_pressing("Show my board") == "e5");
  sitting.click("b2");
  CHECK(sitting.match().winner() == 1);
}

TEST_CASE("an analysis stays on the screen for as long as its position does") {
  Sitting sitting("tac_tickle");
  const ShownPosition start = sitting.position_to_analyze().value();
  sitting.show_analysis(start.number, solve(start.view, {.all_moves = true}));
  CHECK(sitting.screen().analysis.size() == start.view.legal_move_count());
  CHECK(sitting.screen().analysis.back().value.starts_with("loss in"));

  sitting.play("a1-a2");
  CHECK_FALSE(sitting.position_to_analyze());  // The engine is to move.
  sitting.play("b1-b2");
  sitting.show_analysis(start.number, Engine().analyze(start.view));
  CHECK(sitting.screen().analysis.empty());

  sitting.step_to(1);
  const ShownPosition earlier = sitting.position_to_analyze().value();
  sitting.show_analysis(earlier.number, Engine().analyze(earlier.view, {.lines = 2}));
  CHECK(sitting.screen().analysis.size() == 2);
  CHECK(sitting.screen().analysis_heading == "Best moves for the engine");
  sitting.play_shown("d1-d2");
  CHECK(sitting.match().history() == std::vector<std::string>{"a1-a2", "d1-d2"});
}

TEST_CASE("fleets are drawn to fit the answers of a game") {
  for (const bool shoot_again : {true, false}) {
    Options options = {{"shoot_again", shoot_again}};
    Match match("battleship", options, {.seed = 3});
    Random random(3);
    std::vector<AnsweredMove> shots;
    while (shots.size() < 120) {
      const std::string move = match.random_move(random).value();
      shots.push_back({move, match.play(move).answer.value()});
    }
    const auto fleets = match.game().secret_dealer->draw_fitting(match, shots, 1, {});
    options["fleets"] = {fleets[0], fleets[1]};
    Match other("battleship", options);
    for (const auto& [move, answer] : shots) REQUIRE(other.play(move).answer == answer);
  }
}
