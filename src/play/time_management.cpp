#include <games/play/time_management.hpp>

namespace games::detail {

namespace {

/// Limits must be positive, even when the clock has run out.
constexpr double least_seconds = 1e-6;

/// Kept on the clock, because the system may hold a thread up at any moment.
constexpr double reserve_seconds = 0.06;

}  // namespace

double usable_per_move(double seconds) {
  return std::max({0.95 * seconds - 0.01, seconds / 2, least_seconds});
}

double per_move_for(double usable) { return std::min((usable + 0.01) / 0.95, 2 * usable); }

TimeBudget budget_for(const TimeLeft& time, int moves) {
  check_time_left(time);
  if (time.per_move) return {usable_per_move(time.seconds), usable_per_move(time.seconds)};
  const double usable = std::max({time.seconds - reserve_seconds, time.seconds / 8, least_seconds});
  // Early moves get more than an even share, as a game is often decided well before its end. With
  // no increment to live on, more must be kept for a game that runs long.
  const bool has_increment = time.increment * 200 >= time.seconds;
  const double shares = 3 + moves * (has_increment ? 0.6 : 0.9);
  const double maximum = usable / 2;
  const double target = std::min(usable / shares + 0.9 * time.increment, maximum);
  return {target, std::min(4 * target, maximum)};
}

}  // namespace games::detail
