// `describe` compiles every search for the game, so the programs here share this one file.

#include "entry.hpp"

#include <games/runtime/describe.hpp>
#include <games/runtime/learning_models.hpp>

#include "display.hpp"
#include "encoding.hpp"

games::GameEntry breakthrough_entry() {
  auto entry = games::describe("breakthrough", [](games::OptionReader&) { return Breakthrough{}; });
  entry.title = "Breakthrough";
  entry.rules =
      "A pawn steps forward, straight or diagonally, and captures only diagonally. Reach the far "
      "rank, or take every pawn, to win.";
  entry.learning = games::describe_learning<Breakthrough>();
  return entry;
}
