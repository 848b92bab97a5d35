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
  CHECK(holds(sitting.screen().picture, ">Won by Player 1<"));
  sitting.new_game();
  CHECK(sitting.match().position() == "6");
}

TEST_CASE("a sitting refuses what it cannot do, and changes nothing") {
  CHECK_RAISES(Sitting("focus", {}, {}, {.level = 6}), InvalidOption, "level");
  CHECK_RAISES(Sitting(Match("battleship").view()), InvalidOption, "a view");
  Sitting sitting("battleship");
  const SittingScreen before = sitting.screen();
  CHECK_RAISES(sitting.set_side(std::nullopt), InvalidOption, "cannot keep secrets");
  CHECK_RAISES(sitting.set_side(2), InvalidOption, "0 or 1");
  sitting.press("Reveal");
  sitting.click("no such cell");
  CHECK(sitting.screen() == before);
}
