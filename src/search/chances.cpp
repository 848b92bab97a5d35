#include <algorithm>
#include <cmath>

#include <games/core/error.hpp>
#include <games/search/chances.hpp>

namespace games {

Chances ChanceModel::chances(double lead) const {
  const auto chance_to_win = [this](double pieces) {
    return 1 / (1 + std::exp((draw_margin - pieces * piece_score) / scale));
  };
  const double win = chance_to_win(lead);
  const double loss = chance_to_win(-lead);
  return {win, draw_margin > 0 ? std::max(0.0, 1 - win - loss) : 0, loss};
}

double detail::lead_of_mean_result(double mean) {
  const double bounded = std::clamp(mean, -0.99, 0.99);
  return 2 * bounded / (1 - std::abs(bounded));
}

void detail::check_chance_model(const ChanceModel& model) {
  if (model.scale <= 0) throw InvalidOption("the scale of the chances must be above 0");
  if (model.draw_margin < 0) throw InvalidOption("the draw margin must be 0 or more");
}

}  // namespace games
