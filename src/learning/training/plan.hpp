#pragma once

// How much work each generation does. It follows from the seed and the history alone, and never
// from the clock or the limits, so a training that is resumed goes exactly as one that is not.

#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "learning/training/input_survey.hpp"
#include "learning/training/job.hpp"

namespace games::detail {

/// The network learns from the examples of this many generations.
inline constexpr int remembered_generations = 6;

/// Where training starts. It fits the margins in each generation, and tries changes to the rest.
inline constexpr Pruning first_pruning{.late_move_reduction = 50,
                                       .reverse_futility_margin = piece_score / 5};

std::uint64_t total_nodes(std::span<const TrainingGeneration> history);

class GenerationPlan {
 public:
  /// The plan for the generation that follows `history`.
  GenerationPlan(const InputSurvey& survey, std::uint64_t seed,
                 std::span<const TrainingGeneration> history);

  int generation() const { return generation_; }

  std::vector<Job> self_play(const ValueNetwork& best) const;

  std::uint64_t samples_to_learn(std::uint64_t new_positions) const;
  float learning_rate() const;
  std::uint64_t learning_seed() const;

  /// Patterns help in some games, and in others are not worth their time. So now and then a network
  /// with them plays one without, which gets more nodes.
  bool tries_patterns() const;
  std::vector<Job> match_for_patterns(const ValueNetwork& with, const ValueNetwork& without) const;

  std::vector<Job> match_with_best(const ValueNetwork& candidate, const ValueNetwork& best) const;

  /// Now and then the best network plays itself with one method of pruning changed.
  std::optional<Pruning> pruning_to_try(Pruning current) const;
  std::vector<Job> match_for_pruning(const ValueNetwork& changed, const ValueNetwork& best) const;

  /// The game's own engine gets as many nodes as it could search in the network's time, or more.
  std::vector<Job> match_with_untrained(const ValueNetwork& candidate, bool expert_evaluates) const;

 private:
  enum class Stage {
    self_play,
    learning,
    match_for_patterns,
    match_with_best,
    match_for_pruning,
    match_with_untrained
  };

  std::vector<Job> jobs(Stage stage, std::uint64_t nodes,
                        const std::vector<JobPlayer>& players) const;

  const InputSurvey& survey_;
  std::uint64_t seed_;
  int generation_;
  std::uint64_t nodes_before_;
  std::uint64_t nodes_;  ///< For self-play.
  std::uint64_t nodes_per_move_;
};

}  // namespace games::detail
