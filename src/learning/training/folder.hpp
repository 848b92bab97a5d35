#pragma once

#include <cstdint>
#include <filesystem>
#include <map>
#include <optional>
#include <string>
#include <string_view>

#include "core/log_file.hpp"
#include "learning/training/trained_weights.hpp"

namespace games::detail {

/// The state of a training between two generations.
struct Checkpoint {
  std::uint64_t seed;
  ValueNetwork best;  ///< With the history of all the generations.
  TrainedWeights weights;
};

/// The folder from which a training resumes. It holds a checkpoint, the best network, and a log of
/// the finished jobs for each recent generation. It is locked while this object lives.
class TrainingFolder {
 public:
  /// Creates it if it does not exist. Raises `FileError` if another training is using it.
  explicit TrainingFolder(const std::filesystem::path& path);

  const std::filesystem::path& path() const { return path_; }

  std::optional<Checkpoint> load_checkpoint() const;
  void save_checkpoint(const Checkpoint& checkpoint) const;

  /// The results of a generation's finished jobs, by their seeds. A job whose record is cut short
  /// or damaged is left out, to be played again.
  std::map<std::uint64_t, std::string> load_results(int generation, const Stop& stop) const;
  void add_result(int generation, std::uint64_t seed, const std::string& result) const;
  void remove_results(int generation) const;

 private:
  std::filesystem::path log_path(int generation) const;

  std::filesystem::path path_;
  LogFile lock_;
};

}  // namespace games::detail
