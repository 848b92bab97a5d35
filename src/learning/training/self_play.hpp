#pragma once

#include "learning/training/job.hpp"

namespace games::detail {

/// The game's first engine plays itself until the job's nodes are used. Each quiet position gets a
/// TD(lambda) target: a mean of the searches' values from there on, and of the result.
JobResult play_for_examples(AnyTrainingGame& game, const Job& job, Random& random,
                            const Stop& stop);

}  // namespace games::detail
