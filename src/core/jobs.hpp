#pragma once

#include <algorithm>
#include <atomic>
#include <cstddef>

#include <games/core/threads.hpp>

namespace games::detail {

/// A parallel for loop: runs `work(job)` for each job from `next` up to `count`. A job should take
/// a few milliseconds at most. After a stop, the jobs below `next` are done and no others have
/// begun. `report(fraction done)` is called on the calling thread.
template <class Work, class Report>
void run_jobs(std::atomic<std::size_t>& next, std::size_t count, int threads, const Stop& stop,
              Work&& work, Report&& report) {
  constexpr std::size_t min_jobs_per_thread = 8;
  const auto useful = std::clamp<std::size_t>(count / min_jobs_per_thread, 1, threads);
  run_on_threads(static_cast<int>(useful), stop, [&](int thread, const Stop& shared) {
    while (next < count) {
      shared.check();
      const std::size_t job = next++;
      if (job >= count) break;
      work(job);
      if (thread == 0) report(static_cast<double>(job) / static_cast<double>(count));
    }
  });
}

}  // namespace games::detail
