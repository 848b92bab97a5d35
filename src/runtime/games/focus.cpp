#include "runtime/games/russian/focus.hpp"

#include <games/engines/focus.hpp>
#include <games/rules/focus/display.hpp>
#include <games/rules/focus/encoding.hpp>
#include <games/runtime/describe.hpp>
#include <games/runtime/learning_models.hpp>

#include "runtime/games/entry.hpp"

namespace games::detail {

template <>
GameEntry builtin_entry<FocusExpert>() {
  GameEntry entry = describe<FocusExpert>("focus", [](OptionReader& options) {
    using games::focus::Colour;
    using games::focus::Draws;
    return Focus({.starter = static_cast<Colour>(options.choice("starter", {"red", "green"})),
                  .captures_to_win = options.optional_integer("captures_to_win"),
                  .draws = static_cast<Draws>(options.choice("draws", {"shared", "starter"}))});
  });
  entry.title = "Focus";
  entry.rules =
      "A stack belongs to whoever is on top. Lift its top k pieces and move them exactly k cells "
      "along a rank or file, over anything, onto any cell (b7-b5 lifts two). Pieces below the top "
      "five leave the stack: yours go to your reserve, and the others are captured. Instead of "
      "moving you may put a reserve piece on any cell (@d4). A player with no stack and no reserve "
      "loses; if a number of captures to win is set, so does one who has lost that many pieces.";
  entry.aliases = {"domination"};
  entry.optional_integers = {"captures_to_win"};
  entry.learning = describe_learning<Focus>();
  entry.colours = {{"r", "red"}, {"R", "bold red"}, {"g", "green"}, {"G", "bold green"}};
  entry.option_help = {
      {"starter", "Who moves first."},
      {"captures_to_win",
       "From 1 to 18, where 6 makes a short game. Leave it empty to play to the end."},
      {"draws", "Whether a drawn game is shared, or goes to whoever moved first."}};
  entry.translations = {{"ru", focus_in_russian()}};
  return entry;
}

}  // namespace games::detail
