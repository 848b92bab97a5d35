#include <algorithm>
#include <cmath>

#include <games/core/error.hpp>
#include <games/search/chances.hpp>

namespace games {

Chances ChanceModel::chances(double lead, Player mover) const {
  const double corrected = lead * piece_score + (mover == 0 ? bias : -bias);
  const auto chance_to_win = [this](double ahead) {
    return 1 / (1 + std::exp((draw_margin - ahead) / scale));
  };
  const double win = chance_to_win(corrected);
  const double loss = chance_to_win(-corrected);
  return {win, draw_margin > 0 ? std::max(0.0, 1 - win - loss) : 0, loss};
}

void detail::check_chance_model(const ChanceModel& model) {
  if (model.scale <= 0) throw InvalidOption("the scale of the chances must be above 0");
  if (model.draw_margin < 0) throw InvalidOption("the draw margin must be 0 or more");
}

}  // namespace games
