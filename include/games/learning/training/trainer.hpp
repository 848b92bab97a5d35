#pragma once

#include <string>
#include <string_view>

#include <games/learning/training/settings.hpp>
#include <games/learning/training/training_game.hpp>

namespace games::detail {

/// `purpose` has the game's name and options, if there are any.
ValueNetwork run_training(const AnyTrainingGame& game, NetworkPurpose purpose,
                          const TrainingSettings& settings);

std::string run_training_job(const AnyTrainingGame& game, std::string_view job, const Stop& stop);

}  // namespace games::detail
