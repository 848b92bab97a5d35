#include "runtime/games/russian/sixteen_soldiers.hpp"

#include <games/engines/sixteen_soldiers.hpp>
#include <games/rules/sixteen_soldiers/display.hpp>
#include <games/rules/sixteen_soldiers/encoding.hpp>
#include <games/runtime/describe.hpp>
#include <games/runtime/learning_models.hpp>

#include "runtime/games/entry.hpp"

namespace games::detail {

template <>
GameEntry builtin_entry<SixteenSoldiersExpert>() {
  GameEntry entry = describe<SixteenSoldiersExpert>("sixteen_soldiers", [](OptionReader& options) {
    const auto capture = options.choice("capture", {"optional", "compulsory"});
    return SixteenSoldiers({.capture = static_cast<games::sixteen_soldiers::Capture>(capture)});
  });
  entry.title = "Sixteen Soldiers";
  entry.rules =
      "White moves first. A soldier steps along a line to the next point if it is empty (c4-c5), "
      "or jumps along a line over an enemy to the empty point behind (c6xc4), which takes that "
      "enemy. The jumper may go on jumping, one move a jump or all at once (c3xc5xe5); 'stop' ends "
      "the chain. With compulsory captures you must jump when you can, and finish the chain. Take "
      "all the enemy's soldiers, or leave them no move, to win.";
  entry.mistake_margin = 0.35;  // A soldier scores about 0.5, though engines still draw.
  entry.aliases = {"16 soldiers", "sholo guti", "cows and leopards"};
  entry.learning = describe_learning<SixteenSoldiers>();
  entry.colours = {{"wW", "bold yellow"}, {"bB", "bold cyan"}};
  entry.variant = {
      "compulsory captures",
      "With optional captures, careful play draws. Compulsory captures make a livelier game.",
      {{"capture", "compulsory"}}};
  entry.option_help = {{"capture", "Whether you must jump when you can."}};
  entry.translations = {{"ru", sixteen_soldiers_in_russian()}};
  return entry;
}

}  // namespace games::detail
