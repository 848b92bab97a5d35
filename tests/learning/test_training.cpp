// Whole trainings of games by name are tested from Python, where the searches are optimised.

#include <algorithm>
#include <cmath>
#include <span>

#include <games/learning/training.hpp>

#include "learning/pairs.hpp"
#include "learning/training/calibration.hpp"
#include "learning/training/learner.hpp"
#include "support.hpp"

using namespace games;

namespace {

using TrainedPairs = support::Pairs<support::PlanesOnly>;

/// Whether the first two cells of the top row have the same owner, which no sum of cells can say.
float same_owner_target(const TrainedPairs::State& state) {
  const auto owner = [&](int cell) {
    return (state.claimed[0] >> cell & 1) + 2 * (state.claimed[1] >> cell & 1);
  };
  return owner(0) == owner(1) ? 0.5F : -0.5F;
}

TrainedPairs::State random_pairs_state(Random& random) {
  const TrainedPairs game;
  TrainedPairs::State state;
  for (auto left = random.below(12); left > 0; --left) {
    state = game.after(state, *random_move(game, state, random));
  }
  return state;
}

detail::Examples same_owner_examples(Random& random) {
  detail::Examples examples;
  for (int count = 0; count < 5000; ++count) {
    const auto state = random_pairs_state(random);
    const Player mover = TrainedPairs{}.to_move(state);
    const std::size_t first = examples.inputs.size();
    for (std::uint16_t i = 0; i < 24; ++i) {
      if ((state.claimed[mover ^ i / 12] >> i % 12 & 1) != 0) examples.inputs.push_back(i);
    }
    examples.items.push_back({static_cast<std::uint32_t>(first),
                              static_cast<std::uint16_t>(examples.inputs.size() - first),
                              static_cast<std::uint16_t>(mover), 0, same_owner_target(state)});
  }
  return examples;
}

}  // namespace

TEST_CASE("gradient descent learns a known function, alike on any threads and instructions") {
  const TrainedPairs game;
  const auto training_game = detail::training_game(game, NoExpert{});
  Random random(1);
  const detail::Examples examples = same_owner_examples(random);
  const std::array pool = {&examples};
  for (const bool has_patterns : {false, true}) {
    detail::InputSurvey survey = detail::survey_inputs(training_game);
    survey.symmetries.resize(1);  // The function is not symmetric.
    const detail::LearningPlan plan{pool, 400'000, 0.02F, 1};
    auto weights = detail::initial_weights(survey, 1);
    if (has_patterns) weights = detail::with_patterns(weights);
    auto other = weights;
    const double loss = detail::learn(weights, survey, plan, 1, {});
    CHECK(detail::learn(other, survey, plan, 3, {}, detail::Instructions::baseline) == loss);
    CHECK((other.parts == weights.parts));
    CHECK(loss < 0.001);

    NetworkEvaluator evaluator(
        game, ValueNetwork({{.inputs = weights.layout,
                             .fingerprint = training_game.fingerprint(survey.layout)},
                            detail::quantized(weights)}));
    const detail::ValueScale scale(survey.layout);
    for (int i = 0; i < 100; ++i) {
      const auto state = random_pairs_state(random);
      const float pieces = static_cast<float>(evaluator.evaluate(game, state)) / piece_score;
      CHECK(std::abs(scale.value(pieces) - same_owner_target(state)) < 0.1);
    }
  }
}

TEST_CASE("the fit of the chances finds the model that drew the results") {
  Random random(1);
  std::vector<detail::SearchRecord> searches(40'000);
  for (detail::SearchRecord& search : searches) {
    search.score = static_cast<Score>(random.below(8000)) - 4000;
    const double noise = 700 * std::log(1 / random.unit() - 1);  // The logistic distribution.
    const double lead = search.score + noise;
    search.result = static_cast<std::int16_t>((lead > 1200) - (lead < -1200));
  }
  const ChanceModel fitted = detail::fit_chances(searches, {});
  CHECK(std::abs(fitted.scale - 700) < 30);
  CHECK(std::abs(fitted.draw_margin - 1200) < 50);
}

TEST_CASE("a game by type trains with its features, on an executor too") {
  const support::Pairs<support::WithFeatures> game;
  TrainingSettings settings{.generations = 1, .seed = 1};
  const ValueNetwork network = train(game, settings);
  CHECK(network.history().at(0).positions > 1000);
  const ValueWeights weights = network.weights();
  CHECK(weights.features.size() == 2 * 4 * 32);
  CHECK(std::ranges::equal(std::span(weights.outputs).first(32),
                           std::span(weights.outputs).last(32)));
  CHECK(std::ranges::min(weights.outputs) < 0);
  CHECK(std::ranges::max(weights.outputs) > 0);
  CHECK(weights.adds_material);

  settings.executor = [&](const TrainingJobs& jobs, const Stop& stop) {
    for (std::size_t left = jobs.count; left-- > 0;) {
      jobs.finish(left, play_training_job(game, jobs.job(left), stop));
    }
  };
  CHECK((train(game, settings).to_bytes() == network.to_bytes()));

  settings.executor = [](const TrainingJobs&, const Stop&) {};
  CHECK_RAISES(train(game, settings), Error, "before all its jobs were finished");
}
