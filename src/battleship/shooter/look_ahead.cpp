#include "battleship/shooter/look_ahead.hpp"

#include <algorithm>
#include <cmath>
#include <limits>

#include <boost/unordered/unordered_flat_map.hpp>

#include "battleship/shooter/outlook.hpp"

namespace games::detail::battleship {

namespace {

using Group = AnswerTable::Group;
using Forecasts = AnswerTable::Forecasts;

/// How far a round looks.
struct Reach {
  std::size_t horizon;  ///< Smaller groups are estimated. 0 plays to the end.
  std::size_t width;    ///< The shots tried at each later turn.
};

/// Misses are summed over the layouts of a group.
class Round {
 public:
  Round(const Belief& belief, AnswerTable& table, Reach reach, std::uint64_t work, const Stop& stop)
      : belief_(belief),
        table_(table),
        reach_(reach),
        last_work_(table.work() + work),
        stop_(stop) {}

  /// Nothing once the round's work is spent.
  std::optional<double> mean_misses_after(const Forecast& shot) {
    if (is_spent()) return std::nullopt;
    const double misses = misses_after(table_.everything(), table_.forecasts(), shot, unbounded);
    return spent_ ? std::nullopt : std::optional(misses / belief_.layouts.size());
  }

  bool is_exact() const { return exact_; }

 private:
  static constexpr double unbounded = std::numeric_limits<double>::infinity();
  /// In a sample, smaller groups say too little about the layouts that they stand for.
  static constexpr std::size_t least_sample = 6;

  double bits_of(Group group) const {
    return belief_.bits + std::log2(1.0 * group.size() / belief_.layouts.size());
  }

  /// Gives up once it reaches `bound`.
  double misses_after(Group group, Forecasts forecasts, const Forecast& shot, double bound) {
    double misses = shot.misses;
    if (misses >= bound) return misses;
    std::optional<double> estimate;
    const std::size_t least = belief_.complete ? 2 : least_sample;
    table_.for_each_outcome(group, forecasts, shot, least, [&](Group part, Forecasts next) {
      if (misses >= bound) return;
      if (!next.empty()) {
        misses += fewest_misses(part, next);
      } else if (!belief_.complete) {
        if (!estimate) estimate = misses_to_come(forecasts, group.size(), bits_of(group));
        misses += part.size() * (*estimate - misses_per_bit * (bits_of(group) - bits_of(part)));
      }
    });
    return misses;
  }

  double fewest_misses(Group group, Forecasts forecasts) {
    if (group.size() == 2) return 1;
    if (is_spent()) return 0;
    constexpr std::size_t least_estimated = 6;
    if (group.size() < reach_.horizon && group.size() >= least_estimated) {
      exact_ = false;
      return group.size() * misses_to_come(forecasts, group.size(), bits_of(group));
    }
    exact_ = exact_ && reach_.width >= forecasts.size();
    if (reach_.width == 1) {
      const auto best = std::ranges::min_element(forecasts, &Forecast::is_better_than);
      return misses_after(group, forecasts, *best, unbounded);
    }

    // With the sure hits taken, the layouts that are left say all that matters.
    std::uint64_t key = 0;
    for (const std::uint32_t layout : group) key += hash_of(layout);
    if (const auto found = known_.find(key); found != known_.end()) return found->second;
    const std::size_t tried = std::min(reach_.width, forecasts.size());
    std::ranges::partial_sort(forecasts, forecasts.begin() + tried, &Forecast::is_better_than);
    double fewest = unbounded;
    for (const Forecast& shot : forecasts.first(tried)) {
      fewest = std::min(fewest, misses_after(group, forecasts, shot, fewest));
    }
    return known_[key] = fewest;
  }

  bool is_spent() {
    constexpr std::uint64_t work_between_stops = 200'000;
    if (table_.work() >= next_look_at_stop_) {
      next_look_at_stop_ = table_.work() + work_between_stops;
      spent_ = spent_ || stop_.requested();
    }
    return spent_ = spent_ || table_.work() > last_work_;
  }

  const Belief& belief_;
  AnswerTable& table_;
  Reach reach_;
  std::uint64_t last_work_;
  const Stop& stop_;
  std::uint64_t next_look_at_stop_ = 0;
  bool spent_ = false;
  bool exact_ = true;
  boost::unordered_flat_map<std::uint64_t, double> known_;
};

std::vector<Reach> reaches_for(const Belief& belief, const LookAheadPlan& plan) {
  constexpr std::size_t least_horizon = 40;
  constexpr std::size_t least_sample = 2000;
  constexpr std::size_t most_to_play_out_first = 600;
  const std::size_t layouts = belief.layouts.size();
  std::vector<Reach> reaches;
  if (plan.estimates && layouts > (belief.complete ? most_to_play_out_first : least_sample)) {
    for (std::size_t horizon = layouts / 8; horizon >= least_horizon; horizon /= 4) {
      reaches.push_back({horizon, 1});
    }
  }
  for (std::size_t width = 1; belief.complete && width <= Cells::capacity; width *= 2) {
    reaches.push_back({0, width});
  }
  return reaches;
}

}  // namespace

std::vector<RatedShot> look_ahead(const Belief& belief, AnswerTable& table,
                                  const LookAheadPlan& plan, const Stop& stop) {
  const Forecasts forecasts = table.forecasts();
  std::vector<RatedShot> shots;
  for (const Forecast& shot : forecasts) shots.push_back({shot.cell, 0});
  bool compared = false;
  const std::uint64_t last_work = table.work() + plan.work;
  const std::vector<Reach> reaches = reaches_for(belief, plan);
  for (const Reach& reach : reaches) {
    const std::uint64_t work_left = last_work - std::min(last_work, table.work());
    const std::uint64_t share = reach.horizon > 0 ? plan.work / 3 : plan.work / 2;
    Round round(belief, table, reach, std::min(work_left, share), stop);
    std::vector<RatedShot> closer;
    for (const RatedShot& shot : shots) {
      const auto misses =
          round.mean_misses_after(*std::ranges::find(forecasts, shot.cell, &Forecast::cell));
      if (!misses) break;
      closer.push_back({shot.cell, -*misses});
    }
    if (closer.size() < std::min<std::size_t>(2, shots.size())) break;
    const bool saw_all = closer.size() == forecasts.size();
    if (!compared) shots.resize(closer.size());
    compared = true;
    revise_scores(shots, std::move(closer));
    if (saw_all && round.is_exact()) break;
  }
  return compared ? shots : std::vector<RatedShot>{};
}

void revise_scores(std::vector<RatedShot>& shots, std::vector<RatedShot> closer) {
  if (closer.empty()) return;
  const double best = std::ranges::max(closer, {}, &RatedShot::score).score;
  Cells revised;
  for (const RatedShot& shot : closer) revised.insert(shot.cell);
  for (const auto& [cell, score] : shots) {
    if (!revised.contains(cell)) closer.push_back({cell, best - (shots.front().score - score)});
  }
  sort_best_first(closer, &RatedShot::score);
  shots = std::move(closer);
}

}  // namespace games::detail::battleship
