#pragma once

// Case splits, for boards on which no rule finds anything. `truth` is what all layouts agree on,
// and must hold an open cell. Where no split is short enough, the result is a `Rule::search`.

#include <games/core/stop.hpp>

#include "battleship/puzzle/deduction.hpp"

namespace games::detail::battleship {

/// The split that promises the least effort for the whole solution.
Deduction most_useful_split(const Deducer& deducer, const Board& board, const Settled& truth,
                            const Stop& stop);

/// The split that takes the least effort itself.
Deduction easiest_split(const Deducer& deducer, const Board& board, const Settled& truth,
                        const Stop& stop);

}  // namespace games::detail::battleship
