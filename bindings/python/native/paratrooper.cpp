#include <cstddef>
#include <optional>
#include <utility>

#include <games/engines/paratrooper.hpp>

#include "support.hpp"

namespace games::python {

namespace {

std::pair<int, int> most_crosses(int width, int height, int neighbours, bool from_last,
                                 std::optional<double> seconds, std::optional<std::size_t> memory,
                                 const std::optional<Stop>& user_stop) {
  const auto growth = from_last ? paratrooper::Growth::last : paratrooper::Growth::any;
  const auto bounds = interruptible(user_stop, [&](const Stop& stop) {
    SolveSettings settings{.seconds = seconds, .stop = stop};
    settings.memory = memory.value_or(settings.memory);
    return paratrooper::most_crosses({width, height, neighbours, growth}, settings);
  });
  return {bounds.at_least, bounds.at_most};
}

}  // namespace

void bind_paratrooper(py::module_& module) { module.def("most_crosses", most_crosses); }

}  // namespace games::python
