#pragma once

#include <functional>

#include <games/core/stop.hpp>
#include <games/search/solution.hpp>

namespace games::detail {

/// A child of `settings.stop` that calls `settings.on_progress` a few times a second, when the
/// calling thread polls it. `so_far` gives everything but the seconds.
Stop reporting_progress(const SolveSettings& settings, std::function<SolveProgress()> so_far);

}  // namespace games::detail
