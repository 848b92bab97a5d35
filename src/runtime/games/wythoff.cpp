#include "runtime/games/russian/wythoff.hpp"

#include <games/engines/wythoff.hpp>
#include <games/rules/wythoff/display.hpp>
#include <games/rules/wythoff/encoding.hpp>
#include <games/runtime/describe.hpp>
#include <games/runtime/learning_models.hpp>

#include "runtime/games/entry.hpp"

namespace games::detail {

template <>
GameEntry builtin_entry<WythoffExpert>() {
  GameEntry entry = describe<WythoffExpert>("wythoff", [](OptionReader& options) {
    const auto piles = options.integers("piles", {13, 21});
    if (piles.size() != 2 || piles[0] < 0 || piles[1] < 0) {
      throw InvalidOption(
          concat("piles must be two numbers from 0 to 2^62, not ", quote(join(piles, " "))));
    }
    return Wythoff(
        {.piles = {static_cast<std::uint64_t>(piles[0]), static_cast<std::uint64_t>(piles[1])},
         .misere = options.flag("misere", false)});
  });
  entry.title = "Wythoff's game";
  entry.rules =
      "There are two piles. Take any number of stones from one pile (3,0 or 0,2), or the same "
      "number from both (4,4). Whoever takes the last stone wins; in the misere game, loses.";
  entry.opening_moves = 1;
  entry.aliases = {"wythoff's game", "wythoff's nim", "jianshizi", "tsyan-shizi", "цзяньшидзы"};
  entry.max_moves = [](const Match& match) -> std::optional<std::uint64_t> {
    const auto* typed = match.get_if<BasicMatch<Wythoff>>();
    if (typed == nullptr) return std::nullopt;
    return typed->state().a + typed->state().b;  // Each move takes a stone.
  };
  entry.learning = describe_learning<Wythoff>();
  entry.option_help = {{"piles", "The stones in each of the two."},
                       {"misere", "Whoever takes the last stone loses."}};
  entry.translations = {{"ru", wythoff_in_russian()}};
  return entry;
}

}  // namespace games::detail
