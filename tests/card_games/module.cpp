#include <pybind11/pybind11.h>

#include <games/runtime/describe.hpp>
#include <games/runtime/learning_models.hpp>

#include "cards.hpp"

namespace {

template <class Cards>
games::GameEntry describe_cards(const char* name) {
  auto entry = games::describe(name, [](games::OptionReader& options) {
    options.optional_text("label");  // Free text, to test that any parameter comes back whole.
    return Cards{};
  });
  entry.learning = games::describe_learning<Cards>();
  return entry;
}

}  // namespace

PYBIND11_MODULE(card_games, module) {
  auto hidden = describe_cards<HiddenCards>("hidden_cards");
  hidden.aliases = {"guess the card"};
  hidden.max_moves = [](const games::Match&) { return 2 * (OpenCards::peek + 1); };
  const auto open = describe_cards<OpenCards>("open cards");
  auto namesake = open;
  namesake.name = "domination";  // Also an alias of a built-in game.
  for (const auto& entry : {hidden, open, namesake}) {
    module.import("sixgames").attr("register")(pybind11::capsule(&entry, games::game_entry_tag));
  }
}
