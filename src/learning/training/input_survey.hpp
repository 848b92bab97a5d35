#pragma once

#include <cstdint>
#include <vector>

#include <games/learning/training/training_game.hpp>

namespace games::detail {

/// What a few random games show of an encoding's inputs. It is the same at every call.
struct InputSurvey {
  static constexpr int max_pattern_cells = 144;  ///< A larger board gets no patterns.

  InputLayout layout{};  ///< What the network reads at first, which is no patterns.
  bool suits_patterns = false;
  /// For each encoded input, the largest value in its plane, or its own if it is a feature. It is 0
  /// for an input that adds nothing: one in a plane that never changes, or any but the first in a
  /// plane that is filled with one number.
  std::vector<std::uint8_t> ranges{};
  /// For each symmetry, where each encoded input goes.
  std::vector<std::vector<std::uint16_t>> symmetries{};
  int hidden_units = 0;
  bool same_for_both_movers = false;
  double mean_active = 0;  ///< How many inputs are not zero, on average.
  double mean_length = 0;  ///< Of a random game, in moves.
  double mean_moves = 0;   ///< How many are legal in a position.
};

/// Raises `InvalidOption` if the encoding is not fit for a network.
InputSurvey survey_inputs(const AnyTrainingGame& game);

}  // namespace games::detail
