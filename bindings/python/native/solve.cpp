#include "solve.hpp"

#include <memory>
#include <string>

#include <games/runtime/match.hpp>

namespace games::python {

JobSettings to_job_settings(const JobsRow& row) {
  JobSettings jobs{.log = get<0>(row), .job_size = get<2>(row)};
  if (!get<1>(row)) return jobs;
  jobs.executor = [&run = *get<1>(row)](const std::string& job, const Stop& stop) {
    const WithGil gil;
    const auto result = call(run, job, Stop(stop)).cast<std::optional<std::string>>();
    if (!result) throw Stopped();
    return *result;
  };
  return jobs;
}

SolveSettings to_solve_settings(std::optional<double> seconds, std::optional<std::size_t> memory,
                                int threads, const py::function& on_progress, const Stop& stop) {
  return {.seconds = seconds,
          .memory = memory.value_or(SolveSettings{}.memory),
          .stop = stop,
          .threads = threads,
          .on_progress = [&on_progress](const SolveProgress& so_far) {
            const WithGil gil;
            call(on_progress, so_far.positions, so_far.seconds, so_far.at_least, so_far.at_most);
          }};
}

namespace {

py::tuple solve_match(Match match, std::optional<double> seconds, std::optional<std::size_t> memory,
                      bool all_moves, const std::shared_ptr<EndgameTables>& tables, int threads,
                      const std::optional<JobsRow>& jobs, const py::function& on_progress,
                      const std::optional<Stop>& user_stop) {
  const Solution found = interruptible(user_stop, [&](const Stop& stop) {
    SolveSettings settings = to_solve_settings(seconds, memory, threads, on_progress, stop);
    settings.all_moves = all_moves;
    settings.tables = tables;
    return jobs ? solve_in_jobs(match, settings, to_job_settings(*jobs)) : solve(match, settings);
  });
  const py::list moves = to_list(found.values, [](const auto& rated) {
    const auto& [move, exact] = rated;
    return py::make_tuple(move, exact ? std::optional(exact->value) : std::nullopt,
                          exact ? exact->distance : std::nullopt);
  });
  return py::make_tuple(found.value, found.distance, found.best_moves, moves, found.at_least,
                        found.at_most);
}

struct JobWorker {
  JobRunner run;
};

}  // namespace

void bind_solve(py::module_& module) {
  module.def("solve", solve_match);
  py::class_<JobWorker>(module, "JobWorker")
      .def(py::init([](const Match& match, std::optional<std::size_t> memory) {
        return JobWorker{job_worker(match, memory.value_or(SolveSettings{}.memory))};
      }))
      .def("run", [](const JobWorker& worker, const std::string& job, const Stop& user_stop) {
        return interruptible(user_stop, [&](const Stop& stop) { return worker.run(job, stop); });
      });
}

}  // namespace games::python
