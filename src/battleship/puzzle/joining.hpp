#pragma once

// Joins routine deductions into the steps of an explanation.

#include "battleship/puzzle/deduction.hpp"

namespace games::detail::battleship {

/// Removes from the front of `chain` the deductions that make one step, and returns them: like uses
/// of an easy rule, and then the corners of the ship cells that were found.
Deductions take_step(const Deducer& deducer, Deductions& chain);

/// All that some deductions settle.
Settled settled_by(Deductions deductions);

/// Removes the links at the front of `chain` that put water at the corners of `ships`, and returns
/// that water.
Cells take_corners(Deductions& chain, const Cells& ships);

}  // namespace games::detail::battleship
