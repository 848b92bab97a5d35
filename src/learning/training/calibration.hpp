#pragma once

// What training fits besides the weights, from the searches of a match.

#include <span>

#include "learning/network/network_data.hpp"
#include "learning/training/job.hpp"

namespace games::detail {

inline constexpr std::size_t min_fitted_searches = 100;

/// The model that makes the games' results most likely. It is `prior` if the searches are too few.
/// A bias can be fitted only if the scores and the results are all for player 0.
ChanceModel fit_chances(std::span<const SearchRecord> searches, ChanceModel prior,
                        bool fits_bias = false);

/// Sets the margins from how far searches moved away from the static evaluation. A method that
/// is off stays off.
Pruning fit_margins(std::span<const SearchRecord> searches, Pruning pruning);

}  // namespace games::detail
