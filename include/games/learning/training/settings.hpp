#pragma once

#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <functional>
#include <optional>
#include <string>
#include <string_view>

#include <games/core/stop.hpp>
#include <games/learning/value_network.hpp>

namespace games {

/// Jobs of self-play that may run anywhere, and in any order. `play_training_job` turns a job into
/// its result.
struct TrainingJobs {
  std::size_t count = 0;
  std::function<std::string(std::size_t index)> job{};
  /// Call it once for each job, from one thread at a time.
  std::function<void(std::size_t index, std::string_view result)> finish{};
};

struct TrainingProgress {
  double done = 0;       ///< From 0 to 1, towards the nearest limit.
  ValueNetwork network;  ///< The best so far, with its history.
};

/// Training ends at the first limit that it reaches. With none, it takes ten minutes.
struct TrainingSettings {
  std::optional<double> seconds{};  ///< For this call.
  /// These two count from the start of the training, through any calls that resumed it. The
  /// generation that passes `nodes` is finished.
  std::optional<std::uint64_t> nodes{};
  std::optional<int> generations{};
  std::optional<std::uint64_t> seed{};  ///< By default that of the folder, or else a fresh one.
  std::optional<int> threads{};         ///< By default one for each core.
  /// The training is kept here as it goes, and resumed from here.
  std::optional<std::filesystem::path> folder{};
  /// Runs the jobs, in place of this process's threads. It raises `Stopped` on a stop.
  std::function<void(const TrainingJobs&, const Stop&)> executor{};
  /// Called often, on the calling thread.
  std::function<void(const TrainingProgress&)> on_progress{};
  Stop stop{};  ///< Stopped training gives its best network so far.
};

}  // namespace games
