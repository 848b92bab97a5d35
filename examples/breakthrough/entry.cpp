// `describe` compiles every search for the game, so the programs here share this one file.

#include "entry.hpp"

#include <games/runtime/describe.hpp>

#include "breakthrough.hpp"

games::GameEntry breakthrough_entry() {
  return games::describe("breakthrough", [](games::OptionReader&) { return Breakthrough{}; });
}
