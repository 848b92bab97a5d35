#include <cmath>

#include <games/search/scores.hpp>

namespace games::detail {

void check_unfinished(bool is_over) {
  if (is_over) throw IllegalMove("the game is over, so there is no move to choose");
}

void check_limits(const Limits& limits) {
  if (limits.depth && (*limits.depth < 1 || *limits.depth > max_search_depth)) {
    throw InvalidOption(
        concat("depth must be from 1 to ", max_search_depth, ", not ", *limits.depth));
  }
  if (limits.nodes == 0U) throw InvalidOption("nodes must be at least 1");
  if (limits.seconds && (std::isnan(*limits.seconds) || *limits.seconds <= 0)) {
    throw InvalidOption("seconds must be a positive number");
  }
  if (limits.max_seconds && !(limits.seconds && *limits.max_seconds >= *limits.seconds)) {
    throw InvalidOption("max_seconds needs a limit in seconds that is no larger");
  }
}

}  // namespace games::detail
