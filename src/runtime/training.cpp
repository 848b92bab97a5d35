#include <games/learning/training/trainer.hpp>
#include <games/runtime/any_learning.hpp>
#include <games/runtime/training.hpp>

#include "runtime/secrets.hpp"

namespace games {

using detail::across_modules;

namespace {

/// The draw limits are left out, since a network plays under any.
detail::NetworkPurpose named_purpose(const Match& match) {
  return {.game = match.name(), .options = detail::rule_options(match)};
}

const detail::AnyValueLearning& value_learning_of(const Match& match) {
  if (match.game().has_secrets) detail::refuse_network_for_secrets(match.name());
  const detail::AnyValueLearning* learning = Learning::of(match).value_learning();
  if (learning == nullptr) detail::refuse_network_for_secrets(match.name());
  return *learning;
}

const detail::AnyValueLearning& value_learning_for(const ValueNetwork& network,
                                                   const Match& match) {
  const detail::AnyValueLearning& learning = value_learning_of(match);
  const detail::NetworkPurpose wanted = named_purpose(match);
  detail::check_game_name(detail::purpose_of(network), wanted.game, wanted.options);
  return learning;
}

}  // namespace

std::unique_ptr<detail::AnyEngine> Learning::make_engine(const Match& match,
                                                         EngineSettings settings) {
  const std::shared_ptr<const ValueNetwork> network = std::move(settings.network);
  auto engine = match.view_->make_engine(settings, {});
  if (network) value_learning_for(*network, match).use_network(*engine, match, *network);
  return engine;
}

ValueNetwork train(std::string_view name, const TrainingSettings& settings, const Options& options,
                   const Registry& registry) {
  const auto entry = registry.find(name);
  if (entry->has_secrets) detail::refuse_network_for_secrets(entry->name);
  const Match match(name, options, {.seed = 0}, registry);
  return across_modules([&] {
    return detail::run_training(*value_learning_of(match).training_game(match),
                                named_purpose(match), settings);
  });
}

std::string play_training_job(const Match& match, std::string_view job, const Stop& stop) {
  return across_modules([&] {
    return detail::run_training_job(*value_learning_of(match).training_game(match), job, stop);
  });
}

ValueNetwork network_from_weights(const Match& match, const ValueWeights& weights) {
  return across_modules([&] {
    const auto game = value_learning_of(match).training_game(match);
    detail::NetworkPurpose purpose = named_purpose(match);
    purpose.inputs = detail::inputs_read(weights, game->facts().offered);
    purpose.fingerprint = game->fingerprint(purpose.inputs);
    return detail::imported_network(std::move(purpose), weights);
  });
}

double network_score(const ValueNetwork& network, const Match& match) {
  const Score score =
      across_modules([&] { return value_learning_for(network, match).evaluate(match, network); });
  if (!match.is_over()) return static_cast<double>(score) / piece_score;
  if (!match.winner()) return 0;
  return match.winner() == match.to_move() ? win_score : -win_score;
}

std::vector<std::int8_t> feature_counts(const Match& match) {
  return across_modules([&] { return value_learning_of(match).feature_counts(match); });
}

}  // namespace games
