#include <games/rules/battleship/display.hpp>
#include <games/rules/focus/display.hpp>
#include <games/rules/paratrooper/display.hpp>
#include <games/rules/sixteen_soldiers/display.hpp>
#include <games/rules/tac_tickle/display.hpp>
#include <games/rules/wythoff/display.hpp>
#include <games/testing/display_checks.hpp>

#include "support.hpp"
#include "testing/notated_nim.hpp"

using namespace games;

namespace {

struct BadlyShownNim : support::NotatedNim {
  std::string_view fault;
};

}  // namespace

template <>
struct games::Display<BadlyShownNim> {
  static display::Board board(const BadlyShownNim& game, BadlyShownNim::State) {
    display::Board board = display::grid({2, 1});
    display::Cell& second = board.at("b1");
    if (game.fault == "name") second.name = "a1";
    if (game.fault == "covered") second.box = board.at("a1").box;
    if (game.fault == "outside") second.box.y = -100;
    if (game.fault == "line") board.panels[0].lines = {{"a1", "a2"}};
    return board;
  }

  static std::vector<display::Choice<int>> choices(const BadlyShownNim& game,
                                                   BadlyShownNim::State state,
                                                   const display::Board&) {
    std::vector<display::Choice<int>> choices;
    if (state.stones >= 1) choices.push_back({1, {{"a1"}}});
    if (game.fault == "missing") return choices;
    if (game.fault == "button") return {{1, {.button = "Take"}}, {2, {.button = "Take"}}};
    if (state.stones >= 2 || game.fault == "extra") {
      choices.push_back({2, {{game.fault == "cell" ? "c1" : "b1"}}});
    }
    return choices;
  }
};

TEST_CASE("in the six games every legal move can be clicked, and no other") {
  CHECK_NOTHROW(check_display(Battleship(), {.games = 1}));
  CHECK_NOTHROW(check_display(Battleship({.ships = {2, 1}, .mask = "..~./..../~..."})));
  CHECK_NOTHROW(check_display(Focus(), {.games = 2, .max_moves = 400}));
  CHECK_NOTHROW(check_display(Paratrooper(), {.games = 3}));
  CHECK_NOTHROW(
      check_display(LargeParatrooper({16, 5, 4, paratrooper::Growth::last}), {.games = 2}));
  CHECK_NOTHROW(check_display(SixteenSoldiers(), {.games = 4}));
  CHECK_NOTHROW(
      check_display(SixteenSoldiers({sixteen_soldiers::Capture::compulsory}), {.games = 4}));
  CHECK_NOTHROW(check_display(TacTickle({.height = 5}), {.games = 5}));
  CHECK_NOTHROW(check_display(Wythoff()));
  CHECK_NOTHROW(check_display(Wythoff({.piles = {100, 1}}), {.games = 1}));
}

TEST_CASE("the kit names the fault of a board") {
  const auto check = [](std::string_view fault) { check_display(BadlyShownNim{{}, fault}); };
  CHECK_NOTHROW(check(""));
  CHECK_RAISES(check("missing"), Error, "no clicks make the legal move '2', at 40");
  CHECK_RAISES(check("button"), Error, "no clicks make the legal move '2'");
  CHECK_RAISES(check("extra"), Error, "clicks make the illegal move '2'");
  CHECK_RAISES(check("cell"), Error, "'c1', which is not on the board");
  CHECK_RAISES(check("name"), Error, "two cells are called 'a1'");
  CHECK_RAISES(check("covered"), Error, "'b1' covers 'a1'");
  CHECK_RAISES(check("outside"), Error, "outside its panel");
  CHECK_RAISES(check("line"), Error, "no cell 'a2'");
}
