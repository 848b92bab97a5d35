// After `import connect_four`, sixgames knows a seventh game.

#include <pybind11/pybind11.h>

#include <games/runtime/describe.hpp>
#include <games/runtime/learning_models.hpp>

#include "display.hpp"
#include "encoding.hpp"
#include "expert.hpp"

PYBIND11_MODULE(connect_four, module) {
  auto entry = games::describe<ConnectFourExpert>("connect_four", [](games::OptionReader& options) {
    return ConnectFour{options.integer("width", 7), options.integer("height", 6)};
  });
  entry.title = "Connect Four";
  entry.rules = "Drop a disc into a column. Four in a row, a column or a diagonal win.";
  entry.learning = games::describe_learning<ConnectFour>();
  module.import("sixgames").attr("register")(pybind11::capsule(&entry, games::game_entry_tag));
}
