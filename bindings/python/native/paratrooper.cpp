#include <cstddef>
#include <optional>
#include <utility>

#include <games/engines/paratrooper.hpp>

#include "solve.hpp"

namespace games::python {

namespace {

std::pair<int, int> most_crosses(int width, int height, int neighbours, bool from_last,
                                 std::optional<double> seconds, std::optional<std::size_t> memory,
                                 int threads, const JobsRow& jobs, const py::function& on_progress,
                                 const std::optional<Stop>& user_stop) {
  const auto growth = from_last ? paratrooper::Growth::last : paratrooper::Growth::any;
  const auto bounds = interruptible(user_stop, [&](const Stop& stop) {
    return paratrooper::most_crosses({width, height, neighbours, growth},
                                     to_solve_settings(seconds, memory, threads, on_progress, stop),
                                     to_job_settings(jobs));
  });
  return {bounds.at_least, bounds.at_most};
}

}  // namespace

void bind_paratrooper(py::module_& module) { module.def("most_crosses", most_crosses); }

}  // namespace games::python
