#include "learning/training/plan.hpp"

#include <algorithm>
#include <cmath>

namespace games::detail {

std::uint64_t total_nodes(std::span<const TrainingGeneration> history) {
  std::uint64_t nodes = 0;
  for (const TrainingGeneration& row : history) nodes += row.nodes;
  return nodes;
}

GenerationPlan::GenerationPlan(const InputSurvey& survey, std::uint64_t seed,
                               std::span<const TrainingGeneration> history)
    : survey_(survey),
      seed_(seed),
      generation_(static_cast<int>(history.size()) + 1),
      nodes_before_(total_nodes(history)) {
  // A young network learns most from many quick games, and an older one needs better ones.
  const double age = std::sqrt(static_cast<double>(nodes_before_) / 1e9);
  // A search must at least try every move. A margin of material says more than a result does, so
  // there fewer positions are needed, and better ones pay.
  const double effort =
      std::max(1.0, survey.mean_moves / 40) * (survey.layout.adds_material ? 5 : 1);
  nodes_per_move_ = static_cast<std::uint64_t>(effort * std::min(80 + 25 * age, 1000.0));
  // Generations grow, so that little is lost to an unfinished one however short the training.
  constexpr std::uint64_t max_positions = 400'000;
  nodes_ = std::clamp<std::uint64_t>(nodes_before_ / 10, 500'000, max_positions * nodes_per_move_);
}

std::vector<Job> GenerationPlan::self_play(const ValueNetwork& best) const {
  return jobs(Stage::self_play, nodes_, {{best, nodes_per_move_}});
}

std::uint64_t GenerationPlan::samples_to_learn(std::uint64_t new_positions) const {
  constexpr int uses_of_a_position = 8;
  return uses_of_a_position * new_positions;
}

float GenerationPlan::learning_rate() const {
  return static_cast<float>(0.006 / std::sqrt(1 + static_cast<double>(nodes_before_) / 2e8));
}

std::uint64_t GenerationPlan::learning_seed() const {
  return hash_of(seed_, generation_, Stage::learning);
}

bool GenerationPlan::tries_patterns() const {
  return survey_.suits_patterns && generation_ % (generation_ < 48 ? 16 : 48) == 0;
}

std::vector<Job> GenerationPlan::match_for_patterns(const ValueNetwork& with,
                                                    const ValueNetwork& without) const {
  // Each square adds about an eightieth to the time of a node.
  const std::uint64_t nodes = 2 * nodes_per_move_;
  const std::uint64_t squares = (survey_.layout.rows - 1) * (survey_.layout.columns - 1);
  return jobs(Stage::match_for_patterns, nodes_ / 2,
              {{with, nodes}, {without, nodes + nodes * squares / 80}});
}

std::vector<Job> GenerationPlan::match_with_best(const ValueNetwork& candidate,
                                                 const ValueNetwork& best) const {
  return jobs(Stage::match_with_best, nodes_ / 8,
              {{candidate, nodes_per_move_}, {best, nodes_per_move_}});
}

std::optional<Pruning> GenerationPlan::pruning_to_try(Pruning current) const {
  // Earlier generations are too small for a match to tell the difference.
  constexpr int first_trial = 35;
  constexpr int interval = 7;
  if (generation_ < first_trial || generation_ % interval != 0) return std::nullopt;
  const auto toggle = [](int& value, int usual, int other) {
    value = value == usual ? other : usual;
  };
  switch ((generation_ - first_trial) / interval % 4) {
    case 0:
      toggle(current.late_move_pruning, 0, 5);
      break;
    case 1:
      toggle(current.reverse_futility_margin, 0, first_pruning.reverse_futility_margin);
      break;
    case 2:
      toggle(current.late_move_reduction, first_pruning.late_move_reduction, 25);
      break;
    default:
      toggle(current.late_move_reduction, first_pruning.late_move_reduction, 75);
  }
  return current;
}

std::vector<Job> GenerationPlan::match_for_pruning(const ValueNetwork& changed,
                                                   const ValueNetwork& best) const {
  // A smaller search would hardly prune.
  const std::uint64_t nodes_per_move = std::max<std::uint64_t>(nodes_per_move_, 2'500);
  return jobs(Stage::match_for_pruning, nodes_,
              {{changed, nodes_per_move}, {best, nodes_per_move}});
}

std::vector<Job> GenerationPlan::match_with_untrained(const ValueNetwork& candidate,
                                                      bool expert_evaluates) const {
  const std::uint64_t nodes =
      std::max(nodes_per_move_, std::clamp<std::uint64_t>(nodes_ / 10'000, 300, 5'000));
  // A node with the network takes about as long as two without, or as ten moves of a playout.
  constexpr double playout_moves_per_node = 10;
  const double ratio =
      expert_evaluates ? 2 : 1 / (1 + survey_.mean_length / 2 / playout_moves_per_node);
  const auto other_nodes = static_cast<std::uint64_t>(ratio * static_cast<double>(nodes));
  return jobs(Stage::match_with_untrained, nodes_ / 4,
              {{candidate, nodes}, {std::nullopt, other_nodes}});
}

std::vector<Job> GenerationPlan::jobs(Stage stage, std::uint64_t nodes,
                                      const std::vector<JobPlayer>& players) const {
  constexpr std::uint64_t nodes_per_job = 250'000;
  const std::uint64_t count = std::clamp<std::uint64_t>(nodes / nodes_per_job, 8, 256);
  std::vector<Job> all(
      count, {.players = players, .nodes = nodes / count, .input_ranges = survey_.ranges});
  for (std::size_t i = 0; i < count; ++i) all[i].seed = hash_of(seed_, generation_, stage, i);
  return all;
}

}  // namespace games::detail
