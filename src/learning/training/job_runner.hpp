#pragma once

#include <optional>
#include <vector>

#include <games/learning/training/settings.hpp>

#include "learning/training/folder.hpp"
#include "learning/training/job.hpp"

namespace games::detail {

/// Gets the results of jobs: from the folder if they were played before, and otherwise from the
/// executor or from this process's threads.
struct JobRunner {
  const AnyTrainingGame& game;
  InputLayout layout;
  const TrainingSettings& settings;
  const TrainingFolder* folder;  ///< May be null.
  int threads;
  Stop stop;

  /// Gives the results in the order of the jobs. Raises `Stopped` on a stop.
  std::vector<JobResult> run(int generation, const std::vector<Job>& jobs) const;

  /// The results that the folder has for these jobs.
  std::vector<std::optional<JobResult>> stored(int generation, const std::vector<Job>& jobs) const;
};

}  // namespace games::detail
