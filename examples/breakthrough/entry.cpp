// `describe` compiles every search for the game, so the programs here share this one file.

#include "entry.hpp"

#include <games/runtime/describe.hpp>
#include <games/runtime/learning_models.hpp>

#include "encoding.hpp"

games::GameEntry breakthrough_entry() {
  auto entry = games::describe("breakthrough", [](games::OptionReader&) { return Breakthrough{}; });
  entry.learning = games::describe_learning<Breakthrough>();
  return entry;
}
