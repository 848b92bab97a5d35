#include <algorithm>
#include <numeric>

#include <games/core/text.hpp>
#include <games/learning/samples.hpp>

namespace games::detail {

namespace {

template <class T>
void append_rows(std::vector<T>& rows, const std::vector<T>& all, std::size_t width,
                 std::span<const std::size_t> indices) {
  for (const std::size_t index : indices) {
    const auto row = std::span(all).subspan(index * width, width);
    rows.insert(rows.end(), row.begin(), row.end());
  }
}

int sample_by_visits(const GuidedAnalysis& found, Random& random) {
  const int total = std::accumulate(found.visits.begin(), found.visits.end(), 0);
  if (total == 0) return found.action;
  int action = 0;
  for (auto left = static_cast<int>(random.below(total)); left >= found.visits[action]; ++action) {
    left -= found.visits[action];
  }
  return action;
}

std::vector<std::size_t> unfinished(const BatchBase& batch) {
  std::vector<std::size_t> indices;
  for (std::size_t index = 0; index < batch.size(); ++index) {
    if (batch.terminated()[index] == 0 && batch.truncated()[index] == 0) indices.push_back(index);
  }
  return indices;
}

void record(Samples& samples, const BatchBase& batch, std::size_t index,
            const GuidedAnalysis& found, int action) {
  samples.visits.insert(samples.visits.end(), found.visits.begin(), found.visits.end());
  samples.values.push_back(found.value);
  // This holds the mover's sign until `play_to_end` multiplies it by player 0's result.
  samples.outcomes.push_back(batch.to_move()[index] == 0 ? 1 : -1);
  samples.actions.push_back(action);
  samples.matches.push_back(static_cast<int>(index));
}

}  // namespace

void check_sample_count(const Shapes& shapes, std::size_t rows) {
  const std::size_t row_bytes = shapes.observation_size() + (1 + sizeof(int)) * shapes.actions + 16;
  if (const std::size_t most = max_array_bytes / row_bytes; rows > most) {
    throw TooLarge(concat("samples of this game hold at most ", most,
                          " moves: use fewer matches, or a batch with max_steps"));
  }
}

Samples play_to_end(BatchBase& batch, Forest& forest,
                    const std::function<void(std::size_t)>& add_root,
                    const SelfPlaySettings& settings, const Stop& stop) {
  if (batch.settings().auto_reset) {
    throw InvalidOption("self-play ends with its matches, so the batch must not have auto_reset");
  }
  if (settings.search.simulations < 1) throw InvalidOption("simulations must be at least 1");
  if (settings.sampled_moves < 0) throw InvalidOption("sampled_moves must be at least 0");

  Samples samples{batch.shapes()};
  Random random(hash_of(settings.search.seed));
  std::vector<int> actions(batch.size());
  std::vector<float> results(batch.size());  // For player 0.
  for (int move = 0;; ++move) {
    const std::vector<std::size_t> playing = unfinished(batch);
    if (playing.empty()) break;
    check_sample_count(samples.shapes, samples.size() + playing.size());
    append_rows(samples.observations, batch.observations(), samples.shapes.observation_size(),
                playing);
    append_rows(samples.legal_mask, batch.legal_mask(), samples.shapes.actions, playing);
    for (std::size_t first = 0; first < playing.size(); first += forest.capacity()) {
      const auto some =
          std::span(playing).subspan(first, std::min(forest.capacity(), playing.size() - first));
      for (const std::size_t index : some) {
        stop.check();
        add_root(index);
      }
      const std::vector<GuidedAnalysis> found = forest.search(stop);
      stop.check();
      for (std::size_t i = 0; i < some.size(); ++i) {
        const int action =
            move < settings.sampled_moves ? sample_by_visits(found[i], random) : found[i].action;
        actions[some[i]] = action;
        record(samples, batch, some[i], found[i], action);
      }
    }
    batch.step(actions);
    for (const std::size_t index : playing) results[index] = batch.rewards()[2 * index];
  }
  for (std::size_t row = 0; row < samples.size(); ++row) {
    const float result = results[samples.matches[row]];
    samples.outcomes[row] = result == 0 ? 0 : samples.outcomes[row] * result;
  }
  return samples;
}

}  // namespace games::detail
