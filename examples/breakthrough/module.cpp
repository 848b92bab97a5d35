// After `import breakthrough`, sixgames knows the game.

#include <pybind11/pybind11.h>

#include "entry.hpp"

PYBIND11_MODULE(breakthrough, module) {
  const auto entry = breakthrough_entry();
  module.import("sixgames").attr("register")(pybind11::capsule(&entry, games::game_entry_tag));
}
