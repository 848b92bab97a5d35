// The loop of training. In each generation the best network plays itself, the weights learn from
// the recent games, and a match decides whether they become the best network.

#include <algorithm>
#include <deque>
#include <exception>

#include <games/core/stopwatch.hpp>
#include <games/core/text.hpp>
#include <games/core/threads.hpp>
#include <games/learning/training/trainer.hpp>
#include <games/play/arena_result.hpp>
#include <games/search/scores.hpp>

#include "learning/training/calibration.hpp"
#include "learning/training/job_runner.hpp"
#include "learning/training/learner.hpp"
#include "learning/training/plan.hpp"

namespace games::detail {

namespace {

constexpr double default_training_seconds = 600;

/// A lead over the untrained engine that is this large is measured again only now and then.
constexpr double safe_lead = 400;
constexpr int generations_between_checks = 10;

TrainingSettings with_defaults(TrainingSettings settings) {
  check_limits({.nodes = settings.nodes, .seconds = settings.seconds});
  if (settings.generations.value_or(1) < 1) {
    throw InvalidOption(concat("generations must be at least 1, not ", *settings.generations));
  }
  if (!settings.threads) settings.threads = core_count();
  check_thread_count(*settings.threads);
  if (!settings.seconds && !settings.nodes && !settings.generations) {
    settings.seconds = default_training_seconds;
  }
  return settings;
}

Checkpoint first_checkpoint(const InputSurvey& survey, NetworkPurpose purpose, std::uint64_t seed) {
  TrainedWeights weights = initial_weights(survey, seed);
  return {seed,
          ValueNetwork({.purpose = std::move(purpose),
                        .weights = quantized(weights),
                        .pruning = first_pruning,
                        .is_stronger = false}),
          std::move(weights)};
}

void check_resumable(const Checkpoint& stored, const InputSurvey& survey,
                     const NetworkPurpose& purpose, std::optional<std::uint64_t> seed,
                     const std::filesystem::path& folder) {
  try {
    const NetworkPurpose& trained = purpose_of(stored.best);
    check_game_name(trained, purpose.game, purpose.options);
    check_fingerprint(trained, purpose.fingerprint);
    InputLayout inputs = stored.weights.layout;
    inputs.has_patterns &= !survey.suits_patterns;
    if (inputs != survey.layout) throw InvalidOption("its network reads other inputs");
    if (stored.weights.width != survey.hidden_units) {
      throw InvalidOption("its network has another number of hidden units");
    }
    if (seed.value_or(stored.seed) != stored.seed) {
      throw InvalidOption(concat("it has the seed ", stored.seed, ", not ", *seed));
    }
  } catch (const InvalidOption& error) {
    throw InvalidOption(
        concat("cannot resume the training in ", folder.string(), ": ", error.what()));
  }
}

struct MatchSummary {
  ArenaResult result;
  std::vector<SearchRecord> searches;
};

/// Whether the lead is at least about one standard error.
bool is_likely_gain(const ArenaResult& result) { return result.elo + result.interval.first > 0; }

class Trainer {
 public:
  Trainer(const AnyTrainingGame& game, const InputSurvey& survey, Checkpoint checkpoint,
          const TrainingSettings& settings, const TrainingFolder* folder, const Stop& deadline)
      : survey_(survey),
        settings_(settings),
        checkpoint_(std::move(checkpoint)),
        expert_evaluates_(game.facts().expert_evaluates),
        runner_{
            game,   survey.layout,     settings,
            folder, *settings.threads, deadline.polling([this] { return !report_progress(); })} {}

  Trainer(const Trainer&) = delete;
  Trainer& operator=(const Trainer&) = delete;
  ~Trainer() = default;

  ValueNetwork run() {
    try {
      recall_examples();
      while (share_of_work_done() < 1 && report_progress()) run_generation();
    } catch (const Stopped&) {
      // The finished jobs of the unfinished generation are in the folder.
      if (!runner_.stop.requested()) throw;
    }
    if (!report_progress()) std::rethrow_exception(callback_error_);
    return checkpoint_.best;
  }

 private:
  const std::vector<TrainingGeneration>& history() const { return checkpoint_.best.history(); }

  /// Towards the limits on nodes and generations.
  double share_of_work_done() const {
    const auto share = [](auto done, auto limit) {
      return limit ? static_cast<double>(done) / static_cast<double>(*limit) : 0;
    };
    return std::max(share(total_nodes(history()), settings_.nodes),
                    share(history().size(), settings_.generations));
  }

  /// False once the callback has raised. It is called inside searches, so its error is kept.
  bool report_progress() {
    if (!settings_.on_progress || callback_error_) return !callback_error_;
    const double share_of_time = settings_.seconds ? stopwatch_.seconds() / *settings_.seconds : 0;
    try {
      settings_.on_progress(
          {std::min(std::max(share_of_time, share_of_work_done()), 1.0), checkpoint_.best});
    } catch (...) {
      callback_error_ = std::current_exception();
    }
    return !callback_error_;
  }

  /// Reads the games of the last generations back from the folder.
  void recall_examples() {
    const std::span<const TrainingGeneration> rows = history();
    const auto count = std::min<std::size_t>(rows.size(), remembered_generations - 1);
    for (std::size_t done = rows.size() - count; done < rows.size(); ++done) {
      const GenerationPlan plan(survey_, checkpoint_.seed, rows.first(done));
      std::vector<Examples>& examples = recent_.emplace_back();
      for (auto& result : runner_.stored(plan.generation(), plan.self_play(checkpoint_.best))) {
        if (result) examples.push_back(std::move(result->examples));
      }
    }
  }

  void run_generation() {
    const GenerationPlan plan(survey_, checkpoint_.seed, history());
    TrainingGeneration row{plan.generation()};
    play_self(plan, row);
    TrainedWeights weights = checkpoint_.weights;
    row.loss = learn_from_recent(plan, row.positions, weights);
    if (plan.tries_patterns() && !weights.layout.has_patterns) try_patterns(plan, row, weights);

    NetworkData next = checkpoint_.best.data();
    const ValueNetwork candidate = network_with(weights);
    const MatchSummary match = play_match(plan.match_with_best(candidate, checkpoint_.best), row);
    row.elo = match.result.elo;
    row.kept = row.elo >= 0;
    if (row.kept) {
      next = candidate.data();
      next.chances = fit_chances(match.searches, next.chances);
      next.pruning = fit_margins(match.searches, next.pruning);
      if (lead_needs_measuring()) {
        // Its nodes are not counted, so that the game's own evaluation has no say in the weights.
        TrainingGeneration uncounted = row;
        const auto jobs = plan.match_with_untrained(ValueNetwork(next), expert_evaluates_);
        const ArenaResult lead = play_match(jobs, uncounted).result;
        row.elo_over_untrained = lead.elo;
        next.is_stronger = lead.interval.first > 0;
      }
    }
    try_pruning(plan, row, next);
    next.history.push_back(row);

    checkpoint_ = {checkpoint_.seed, ValueNetwork(std::move(next)), std::move(weights)};
    if (runner_.folder != nullptr) {
      runner_.folder->save_checkpoint(checkpoint_);
      runner_.folder->remove_results(row.generation - remembered_generations + 1);
    }
  }

  void play_self(const GenerationPlan& plan, TrainingGeneration& row) {
    if (recent_.size() == remembered_generations) recent_.pop_front();
    std::vector<Examples>& examples = recent_.emplace_back();
    for (JobResult& result : runner_.run(row.generation, plan.self_play(checkpoint_.best))) {
      row.games += result.games;
      row.positions += result.examples.items.size();
      row.nodes += result.nodes;
      examples.push_back(std::move(result.examples));
    }
  }

  double learn_from_recent(const GenerationPlan& plan, std::uint64_t new_positions,
                           TrainedWeights& weights) const {
    if (new_positions == 0) throw InvalidOption("self-play gave no positions to learn from");
    std::vector<const Examples*> pool;
    for (const std::vector<Examples>& generation : recent_) {
      for (const Examples& examples : generation) pool.push_back(&examples);
    }
    return learn(
        weights, survey_,
        {pool, plan.samples_to_learn(new_positions), plan.learning_rate(), plan.learning_seed()},
        runner_.threads, runner_.stop);
  }

  /// The best network, with these weights in place of its own.
  ValueNetwork network_with(const TrainedWeights& weights) const {
    NetworkData data = checkpoint_.best.data();
    data.purpose.inputs = weights.layout;
    data.weights = quantized(weights);
    return ValueNetwork(std::move(data));
  }

  void try_patterns(const GenerationPlan& plan, TrainingGeneration& row,
                    TrainedWeights& weights) const {
    TrainedWeights extended = with_patterns(weights);
    learn_from_recent(plan, row.positions, extended);
    const auto jobs = plan.match_for_patterns(network_with(extended), network_with(weights));
    if (is_likely_gain(play_match(jobs, row).result)) weights = std::move(extended);
  }

  void try_pruning(const GenerationPlan& plan, TrainingGeneration& row, NetworkData& best) const {
    const std::optional<Pruning> pruning = plan.pruning_to_try(best.pruning);
    if (!pruning) return;
    NetworkData changed = best;
    changed.pruning = *pruning;
    const auto jobs = plan.match_for_pruning(ValueNetwork(changed), ValueNetwork(best));
    if (is_likely_gain(play_match(jobs, row).result)) best.pruning = *pruning;
  }

  MatchSummary play_match(const std::vector<Job>& jobs, TrainingGeneration& row) const {
    PairStatistics pairs;
    std::vector<SearchRecord> searches;
    for (const JobResult& result : runner_.run(row.generation, jobs)) {
      for (std::size_t i = 0; i < result.results.size(); i += 2) {
        pairs.add(result.results[i], result.results[i + 1]);
      }
      searches.insert(searches.end(), result.searches.begin(), result.searches.end());
      row.nodes += result.nodes;
    }
    return {pairs.result(), std::move(searches)};
  }

  bool lead_needs_measuring() const {
    const auto recent = std::span(history()).last(
        std::min<std::size_t>(history().size(), generations_between_checks));
    return !checkpoint_.best.is_stronger() ||
           std::ranges::none_of(recent, [](const TrainingGeneration& row) {
             return row.elo_over_untrained >= safe_lead;
           });
  }

  const InputSurvey& survey_;
  const TrainingSettings& settings_;
  Stopwatch stopwatch_;
  Checkpoint checkpoint_;
  bool expert_evaluates_;
  std::exception_ptr callback_error_;
  JobRunner runner_;
  std::deque<std::vector<Examples>> recent_;  ///< By generation, and then by job.
};

}  // namespace

ValueNetwork run_training(const AnyTrainingGame& game, NetworkPurpose purpose,
                          const TrainingSettings& settings) {
  const TrainingSettings filled = with_defaults(settings);
  const Stop deadline = filled.stop.after(filled.seconds);
  const InputSurvey survey = survey_inputs(game);
  purpose.inputs = survey.layout;
  purpose.fingerprint = game.fingerprint(survey.layout);

  std::optional<TrainingFolder> folder;
  std::optional<Checkpoint> checkpoint;
  if (filled.folder) checkpoint = folder.emplace(*filled.folder).load_checkpoint();
  if (checkpoint) {
    check_resumable(*checkpoint, survey, purpose, filled.seed, *filled.folder);
  } else {
    checkpoint = first_checkpoint(survey, std::move(purpose), filled.seed.value_or(fresh_seed()));
    if (folder) folder->save_checkpoint(*checkpoint);
  }
  return Trainer(game, survey, *std::move(checkpoint), filled, folder ? &*folder : nullptr,
                 deadline)
      .run();
}

}  // namespace games::detail
