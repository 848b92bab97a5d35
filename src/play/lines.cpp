#include <cmath>

#include <games/core/error.hpp>
#include <games/core/text.hpp>
#include <games/play/lines.hpp>

namespace games::detail {

Chances ScoreScale::chances(double score, std::optional<int> proved) const {
  if (!proved) proved = proved_by_score(score);
  if (proved) return {*proved > 0 ? 1.0 : 0.0, *proved == 0 ? 1.0 : 0.0, *proved < 0 ? 1.0 : 0.0};
  const double mean = std::clamp(score, -0.99, 0.99);
  if (kind == Kind::squashed) return model.chances(2 * mean / (1 - std::abs(mean)), mover);
  return model.chances(kind == Kind::playouts ? 2 * std::atanh(mean) : score, mover);
}

void check_line_count(int lines) {
  if (lines < 0) throw InvalidOption(concat("lines must be 0 or more, not ", lines));
}

}  // namespace games::detail
