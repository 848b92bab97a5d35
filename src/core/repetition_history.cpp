#include <algorithm>

#include <boost/unordered/unordered_flat_map.hpp>

#include <games/core/repetition_history.hpp>

namespace games::detail {

struct RepetitionHistory::OlderSteps {
  std::vector<Step> steps;
  boost::unordered_flat_map<std::uint64_t, int> occurrences;  ///< Empty if no rule counts them.
};

int RepetitionHistory::archived_occurrences(std::uint64_t hash) const {
  const auto& occurrences = archive_.read()->occurrences;
  const auto found = occurrences.find(hash);
  return found == occurrences.end() ? 0 : found->second;
}

void RepetitionHistory::move_to_archive() {
  OlderSteps& older = archive_.write();
  const auto first_kept = steps_.end() - Archive<OlderSteps>::kept_recent;
  older.steps.insert(older.steps.end(), steps_.begin(), first_kept);
  if (rules_.repetitions > 0) {
    std::for_each(steps_.begin(), first_kept, [&](Step step) { ++older.occurrences[step.hash]; });
  }
  const std::vector<Step> kept(first_kept, steps_.end());
  steps_.clear();
  latest_in_bucket_.fill(nowhere);
  for (const Step step : kept) push(step.hash, step.quiet_turns);
}

void RepetitionHistory::restore_from_archive() {
  OlderSteps& older = archive_.write();
  const std::size_t count = std::min(older.steps.size(), Archive<OlderSteps>::kept_recent);
  std::for_each(older.steps.end() - count, older.steps.end(), [&](Step step) {
    if (rules_.repetitions > 0) --older.occurrences[step.hash];
    push(step.hash, step.quiet_turns);
  });
  older.steps.resize(older.steps.size() - count);
}

}  // namespace games::detail
