#pragma once

// Value networks for games by name. All of this raises `InvalidOption` for a game that has secrets
// or no encoding.

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include <games/learning/training/settings.hpp>
#include <games/learning/value_network.hpp>
#include <games/runtime/match.hpp>

namespace games {

/// Learns an evaluation by self-play, for `EngineSettings::network`.
ValueNetwork train(std::string_view name, const TrainingSettings& settings = {},
                   const Options& options = {}, const Registry& registry = Registry::builtin());

/// Plays one of the `TrainingJobs` for the match's game and options, and returns its result.
std::string play_training_job(const Match& match, std::string_view job, const Stop& stop = {});

/// Quantises weights that were trained elsewhere, for the match's game and options.
ValueNetwork network_from_weights(const Match& match, const ValueWeights& weights);

/// The network's estimate for the mover, in pieces, with no search. A finished game has its proved
/// score. Raises `InvalidOption` if the network was made for other rules.
double network_score(const ValueNetwork& network, const Match& match);

/// The counts of the encoding's features for the mover. It is empty if the encoding has none.
std::vector<std::int8_t> feature_counts(const Match& match);

}  // namespace games
