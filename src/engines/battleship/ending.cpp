#include "engines/battleship/ending.hpp"

#include <algorithm>
#include <limits>

#include <boost/unordered/unordered_flat_map.hpp>

namespace games::detail::battleship {

namespace {

using Group = AnswerTable::Group;
using Forecasts = AnswerTable::Forecasts;

/// Misses are summed over the layouts of a group.
class Ending {
 public:
  Ending(AnswerTable& table, std::uint64_t lookups, const Stop& stop)
      : table_(table), last_lookup_(table.lookups() + lookups), stop_(stop) {}

  /// Tries the best `width` shots at each later turn. Nothing if it runs out of work.
  std::optional<std::uint32_t> misses_after(const Forecast& shot, std::size_t width) {
    if (width != width_) {
      width_ = width;
      known_.clear();
      tried_all_ = true;
    }
    const auto misses = misses_after(table_.everything(), table_.forecasts(), shot, unbounded);
    return spent_ ? std::nullopt : std::optional(misses);
  }

  bool tried_all() const { return tried_all_; }

 private:
  static constexpr std::uint32_t unbounded = std::numeric_limits<std::uint32_t>::max();

  /// Gives up once it reaches `bound`.
  std::uint32_t misses_after(Group group, Forecasts forecasts, const Forecast& shot,
                             std::uint32_t bound) {
    std::uint32_t misses = shot.misses;
    if (misses >= bound) return misses;
    table_.for_each_outcome(group, forecasts, shot, 2, [&](Group part, Forecasts next) {
      if (!next.empty() && misses < bound) misses += fewest_misses(part, next);
    });
    return misses;
  }

  std::uint32_t fewest_misses(Group group, Forecasts forecasts) {
    if (group.size() == 2) return 1;
    if (is_spent()) return 0;
    // With the sure hits taken, the layouts that are left say all that matters.
    std::uint64_t key = 0;
    for (const std::uint32_t layout : group) key += hash_of(layout);
    if (const auto found = known_.find(key); found != known_.end()) return found->second;

    const std::size_t tried = std::min(width_, forecasts.size());
    tried_all_ = tried_all_ && tried == forecasts.size();
    std::ranges::partial_sort(forecasts, forecasts.begin() + tried, &Forecast::is_better_than);
    std::uint32_t fewest = unbounded;
    for (const Forecast& shot : forecasts.first(tried)) {
      fewest = std::min(fewest, misses_after(group, forecasts, shot, fewest));
    }
    return known_[key] = fewest;
  }

  bool is_spent() {
    if (table_.lookups() >= next_look_at_stop_) {
      next_look_at_stop_ = table_.lookups() + 100'000;
      spent_ = spent_ || stop_.requested();
    }
    return spent_ = spent_ || table_.lookups() > last_lookup_;
  }

  AnswerTable& table_;
  std::uint64_t last_lookup_;
  std::uint64_t next_look_at_stop_ = 0;
  const Stop& stop_;
  bool spent_ = false;
  std::size_t width_ = 0;
  bool tried_all_ = true;
  boost::unordered_flat_map<std::uint64_t, std::uint32_t> known_;
};

}  // namespace

std::vector<RatedShot> play_out(AnswerTable& table, std::uint64_t lookups, const Stop& stop) {
  constexpr std::size_t first_shots_per_width = 8;
  const Forecasts forecasts = table.forecasts();
  const auto layouts = static_cast<double>(table.everything().size());
  Ending ending(table, lookups, stop);
  std::vector<RatedShot> rated;
  for (std::size_t width = 1;; width += (width + 1) / 2) {
    const std::size_t tried = std::min(first_shots_per_width * width, forecasts.size());
    std::vector<RatedShot> wider;
    for (const Forecast& shot : forecasts.first(tried)) {
      const auto misses = ending.misses_after(shot, width);
      if (!misses) return rated.empty() ? wider : rated;
      wider.push_back({shot.cell, -(*misses / layouts)});
    }
    rated = std::move(wider);
    if (tried == forecasts.size() && ending.tried_all()) return rated;
  }
}

}  // namespace games::detail::battleship
