#pragma once

#include <array>
#include <atomic>
#include <cstddef>
#include <cstdint>
#include <numeric>
#include <thread>

#include <games/core/threads.hpp>

namespace games::detail {

/// Repeats a sequence of parallel loops: `work(step, phase, task)` runs for each of a phase's
/// tasks, once all those of the phase before it are done. `work` must not throw. Raises `Stopped`.
///
/// The threads take numbered tasks from one counter. Unlike a barrier, that never waits for a
/// thread which has no task, such as one that has stopped or has lost its core.
template <std::size_t Phases, class Work>
void run_in_phases(std::uint64_t steps, const std::array<int, Phases>& tasks, int threads,
                   const Stop& stop, const Work& work) {
  const int tasks_per_step = std::reduce(tasks.begin(), tasks.end());
  std::atomic<std::uint64_t> taken = 0;
  std::atomic<std::uint64_t> done = 0;
  run_on_threads(threads, stop, [&](int, const Stop& shared) {
    while (true) {
      shared.check();
      const std::uint64_t number = taken++;
      if (number >= steps * tasks_per_step) return;
      auto task = static_cast<int>(number % tasks_per_step);
      std::size_t phase = 0;
      while (task >= tasks[phase]) task -= tasks[phase++];
      while (done < number - task) std::this_thread::yield();
      work(number / tasks_per_step, phase, task);
      ++done;
    }
  });
}

}  // namespace games::detail
