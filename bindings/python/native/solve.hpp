#pragma once

#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <optional>
#include <tuple>

#include <pybind11/stl/filesystem.h>

#include <games/search/job_settings.hpp>
#include <games/search/solution.hpp>

#include "support.hpp"

namespace games::python {

/// A log, a function that hands a job to an executor, and the size of a job.
using JobsRow = std::tuple<std::optional<std::filesystem::path>, std::optional<py::function>,
                           std::optional<std::uint64_t>>;

// The results of these two refer to their arguments, and may be used without the GIL.
JobSettings to_job_settings(const JobsRow& row);
SolveSettings to_solve_settings(std::optional<double> seconds, std::optional<std::size_t> memory,
                                int threads, const py::function& on_progress, const Stop& stop);

}  // namespace games::python
