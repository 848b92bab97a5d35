#pragma once

// From a search's score to the chances of a win, a draw and a loss.

#include <games/core/knowledge.hpp>

namespace games {

/// They add up to 1.
struct Chances {
  double win = 0.5;
  double draw = 0;
  double loss = 0.5;

  /// The expected score, where a draw counts a half.
  double expected() const { return win + draw / 2; }
  Chances for_opponent() const { return {loss, draw, win}; }

  bool operator==(const Chances&) const = default;
};

/// An ordered logit model. The chance of a win is the logistic function of
/// `(lead - draw_margin) / scale`, and that of a loss is the same with the lead negated.
/// `calibrate`, in <games/runtime/calibration.hpp>, fits one by self-play.
struct ChanceModel {
  Score scale = piece_score;
  Score draw_margin = 0;

  /// `lead` is in pieces.
  Chances chances(double lead) const;

  bool operator==(const ChanceModel&) const = default;
};

/// A game's models for the two kinds of score.
struct ChanceModels {
  ChanceModel evaluation{};  ///< For alpha-beta and minimax.
  ChanceModel playouts{};    ///< For tree search.
};

namespace detail {

/// Tree search squashes a lead into a result from -1 to 1. This is the inverse.
double lead_of_mean_result(double mean);

/// Raises `InvalidOption` for a scale or a margin that is out of range.
void check_chance_model(const ChanceModel& model);

}  // namespace detail

}  // namespace games
