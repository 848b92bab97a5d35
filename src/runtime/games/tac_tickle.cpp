#include "runtime/games/russian/tac_tickle.hpp"

#include <games/engines/tac_tickle.hpp>
#include <games/rules/tac_tickle/display.hpp>
#include <games/rules/tac_tickle/encoding.hpp>
#include <games/runtime/describe.hpp>
#include <games/runtime/learning_models.hpp>

#include "runtime/games/entry.hpp"

namespace games::detail {

template <>
GameEntry builtin_entry<TacTickleExpert>() {
  GameEntry entry = describe<TacTickleExpert>("tac_tickle", [](OptionReader& options) {
    return TacTickle({.height = options.integer("height", 4)});
  });
  entry.title = "Tac-Tickle";
  entry.rules =
      "White moves first. Slide one of your pieces one cell up, down, left or right, to an empty "
      "cell (a1-a2). The first with three in adjacent cells of a row, column or diagonal wins. A "
      "player who cannot move loses.";
  entry.opening_moves = 2;  // Four random moves would already decide most games.
  entry.aliases = {"так-тикль"};
  entry.max_moves = [](const Match& match) -> std::optional<std::uint64_t> {
    // No piece is ever taken, so every move counts towards the quiet limit.
    const int limit = OptionReader(match.options()).integer("quiet_limit", 0);
    if (limit == 0) return std::nullopt;
    return limit;
  };
  entry.learning = describe_learning<TacTickle>();
  entry.colours = {{"w", "bold yellow"}, {"b", "bold cyan"}, {"WB", "bold reverse green"}};
  entry.option_help = {{"height", "4 or 5."}};
  entry.translations = {{"ru", tac_tickle_in_russian()}};
  return entry;
}

}  // namespace games::detail
