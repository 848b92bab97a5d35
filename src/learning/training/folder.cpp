#include "learning/training/folder.hpp"

#include <games/core/text.hpp>

#include "core/bytes.hpp"
#include "core/files.hpp"

namespace games::detail {

namespace {

constexpr std::string_view checkpoint_kind = "training checkpoint";
constexpr int checkpoint_version = 1;
constexpr std::size_t max_training_file_bytes = std::size_t{1} << 30;

std::filesystem::path created_folder(const std::filesystem::path& path) {
  std::error_code error;
  std::filesystem::create_directories(path, error);
  if (error) raise_file_error(concat("cannot make the folder ", path.string()), error);
  return path;
}

bool is_present(const std::filesystem::path& path) {
  std::error_code error;
  return std::filesystem::exists(path, error) || error;  // Reading it then reports the error.
}

/// Whether a new training would replace a network, or take another's games for its own. A kill may
/// leave a training's first network with no checkpoint, but that one has learnt nothing.
bool has_earlier_work(const std::filesystem::path& folder) {
  std::error_code ignored;
  for (const auto& entry : std::filesystem::directory_iterator(folder, ignored)) {
    if (entry.path().extension() == ".games") return true;
  }
  if (!is_present(folder / "best.network")) return false;
  const ValueNetwork best = ValueNetwork::load(folder / "best.network");
  return !best.history().empty() || best.is_stronger();
}

}  // namespace

TrainingFolder::TrainingFolder(const std::filesystem::path& path)
    : path_(created_folder(path)), lock_(path / "training.lock") {}

std::optional<Checkpoint> TrainingFolder::load_checkpoint() const {
  const std::filesystem::path path = path_ / "training.checkpoint";
  if (!is_present(path)) {
    if (!has_earlier_work(path_)) return std::nullopt;
    throw InvalidOption(concat("cannot resume the training in ", path_.string(),
                               ": it has a network or games, but no training.checkpoint. To start "
                               "again, choose another folder"));
  }
  return in_file(path, [&] {
    const std::string bytes = read_file(path, max_training_file_bytes);
    ByteReader reader(unsealed(checkpoint_kind, checkpoint_version, bytes));
    std::uint64_t seed = 0;
    std::string best;
    bool has_patterns = false;
    TrainedWeights weights;
    reader(seed, best, has_patterns, weights.width, weights.parts);
    reader.check_end();
    Checkpoint checkpoint{seed, ValueNetwork::from_bytes(best), std::move(weights)};
    checkpoint.weights.layout = purpose_of(checkpoint.best).inputs;
    checkpoint.weights.layout.has_patterns = has_patterns;
    if (!is_sound(checkpoint.weights)) throw ParseError("its weights do not fit its network");
    return checkpoint;
  });
}

void TrainingFolder::save_checkpoint(const Checkpoint& checkpoint) const {
  const std::string best = checkpoint.best.to_bytes();
  const TrainedWeights& weights = checkpoint.weights;
  ByteWriter writer;
  writer(checkpoint.seed, best, weights.layout.has_patterns, weights.width, weights.parts);
  write_file_atomically(path_ / "best.network", best);
  write_file_atomically(path_ / "training.checkpoint",
                        sealed(checkpoint_kind, checkpoint_version, writer.bytes()));
}

std::map<std::uint64_t, std::string> TrainingFolder::load_results(int generation,
                                                                  const Stop& stop) const {
  const std::filesystem::path path = log_path(generation);
  std::map<std::uint64_t, std::string> results;
  if (!is_present(path)) return results;
  const std::string bytes = read_file(path, max_training_file_bytes, stop);
  ByteReader reader(bytes);
  std::size_t sound_bytes = 0;
  try {
    while (sound_bytes < bytes.size()) {
      std::uint64_t seed = 0;
      std::string result;
      reader(seed, result);
      results[seed] = std::move(result);
      sound_bytes = bytes.size() - reader.bytes_left();
    }
  } catch (const ParseError&) {
    // A kill cut the last record short. It goes, so that the next can follow a whole one.
    write_file_atomically(path, std::string_view(bytes).substr(0, sound_bytes));
  }
  return results;
}

void TrainingFolder::add_result(int generation, std::uint64_t seed,
                                const std::string& result) const {
  ByteWriter writer;
  writer(seed, result);
  append_to_file(log_path(generation), writer.bytes());
}

void TrainingFolder::remove_results(int generation) const {
  std::error_code ignored;
  std::filesystem::remove(log_path(generation), ignored);
}

std::filesystem::path TrainingFolder::log_path(int generation) const {
  return path_ / concat("generation-", generation, ".games");
}

}  // namespace games::detail
