#include <games/core/error.hpp>
#include <games/core/text.hpp>
#include <games/play/lines.hpp>

namespace games::detail {

Chances ScoreScale::chances(double score, std::optional<int> proved) const {
  if (!proved) proved = proved_by_score(score);
  if (proved) return {*proved > 0 ? 1.0 : 0.0, *proved == 0 ? 1.0 : 0.0, *proved < 0 ? 1.0 : 0.0};
  return model.chances(is_mean_result ? lead_of_mean_result(score) : score);
}

void check_line_count(int lines) {
  if (lines < 0) throw InvalidOption(concat("lines must be 0 or more, not ", lines));
}

}  // namespace games::detail
