#include "learning/training/job_runner.hpp"

#include <atomic>
#include <mutex>

#include <games/core/text.hpp>
#include <games/core/threads.hpp>

namespace games::detail {

std::vector<std::optional<JobResult>> JobRunner::stored(int generation,
                                                        const std::vector<Job>& jobs) const {
  std::vector<std::optional<JobResult>> results(jobs.size());
  if (folder == nullptr) return results;
  const auto logged = folder->load_results(generation, stop);
  for (std::size_t i = 0; i < jobs.size(); ++i) {
    const auto found = logged.find(jobs[i].seed);
    try {
      if (found != logged.end()) results[i] = parse_job_result(found->second, layout);
    } catch (const ParseError&) {
      results[i].reset();  // It is played again.
    }
  }
  return results;
}

std::vector<JobResult> JobRunner::run(int generation, const std::vector<Job>& jobs) const {
  std::vector<std::optional<JobResult>> results = stored(generation, jobs);
  std::vector<std::size_t> pending;
  for (std::size_t i = 0; i < jobs.size(); ++i) {
    if (!results[i]) pending.push_back(i);
  }
  std::mutex mutex;
  const auto finish = [&](std::size_t index, JobResult result) {
    const std::size_t job = pending.at(index);
    const std::string bytes = folder != nullptr ? to_bytes(result) : "";
    const std::scoped_lock lock(mutex);
    if (folder != nullptr) folder->add_result(generation, jobs[job].seed, bytes);
    results[job] = std::move(result);
  };

  if (!settings.executor) {
    std::atomic<std::size_t> next = 0;
    run_on_threads(threads, stop, [&](int, const Stop& shared) {
      for (std::size_t index = next++; index < pending.size(); index = next++) {
        finish(index, play_job(game, jobs[pending[index]], shared));
      }
    });
  } else if (!pending.empty()) {
    settings.executor(
        {pending.size(), [&](std::size_t index) { return to_bytes(jobs[pending.at(index)]); },
         [&](std::size_t index, std::string_view result) {
           finish(index, parse_job_result(result, layout));
         }},
        stop);
  }

  std::vector<JobResult> finished;
  finished.reserve(results.size());
  for (auto& result : results) {
    if (!result) {
      stop.check();
      throw Error("the executor returned before all its jobs were finished");
    }
    finished.push_back(*std::move(result));
  }
  return finished;
}

}  // namespace games::detail
