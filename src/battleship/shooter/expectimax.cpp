#include "battleship/shooter/expectimax.hpp"

#include <algorithm>
#include <cmath>
#include <limits>

#include <boost/unordered/unordered_flat_map.hpp>

#include "battleship/shooter/evaluation.hpp"

namespace games::detail::battleship {

namespace {

using Group = AnswerTable::Group;
using Forecasts = AnswerTable::Forecasts;

/// How deep and how wide one iteration searches.
struct IterationLimits {
  std::size_t horizon;  ///< Smaller groups are evaluated, not searched. 0 searches to the end.
  std::size_t width;    ///< The shots tried at each later turn.
};

/// One iteration of expectimax. Misses are summed over the layouts of a group, not averaged.
class Iteration {
 public:
  Iteration(const LayoutSample& sample, AnswerTable& table, IterationLimits limits,
            std::uint64_t work, const Stop& stop)
      : sample_(sample),
        table_(table),
        limits_(limits),
        last_work_(table.work() + work),
        stop_(stop) {}

  /// Nothing once the iteration's work is spent.
  std::optional<double> mean_misses_after(const Forecast& shot) {
    if (is_spent()) return std::nullopt;
    const double misses = misses_after(table_.everything(), table_.forecasts(), shot, unbounded);
    return spent_ ? std::nullopt : std::optional(misses / sample_.layouts.size());
  }

  bool is_exact() const { return exact_; }

 private:
  static constexpr double unbounded = std::numeric_limits<double>::infinity();
  /// In an incomplete sample, smaller groups are too noisy to search.
  static constexpr std::size_t least_sample = 6;

  double bits_of(Group group) const {
    return sample_.bits + std::log2(1.0 * group.size() / sample_.layouts.size());
  }

  /// A chance node: the misses of this shot and of all its outcomes. Cuts off at `bound`.
  double misses_after(Group group, Forecasts forecasts, const Forecast& shot, double bound) {
    double misses = shot.misses;
    if (misses >= bound) return misses;
    std::optional<double> estimate;
    const std::size_t least = sample_.complete ? 2 : least_sample;
    table_.for_each_outcome(group, forecasts, shot, least, [&](Group part, Forecasts next) {
      if (misses >= bound) return;
      if (!next.empty()) {
        misses += fewest_misses(part, next);
      } else if (!sample_.complete) {
        if (!estimate) estimate = misses_to_come(forecasts, group.size(), bits_of(group));
        misses += part.size() * (*estimate - misses_per_bit * (bits_of(group) - bits_of(part)));
      }
    });
    return misses;
  }

  /// A decision node: the misses after the best of the shots tried.
  double fewest_misses(Group group, Forecasts forecasts) {
    if (group.size() == 2) return 1;
    if (is_spent()) return 0;
    constexpr std::size_t least_estimated = 6;
    if (group.size() < limits_.horizon && group.size() >= least_estimated) {
      exact_ = false;
      return group.size() * misses_to_come(forecasts, group.size(), bits_of(group));
    }
    exact_ = exact_ && limits_.width >= forecasts.size();
    if (limits_.width == 1) {
      const auto best = std::ranges::min_element(forecasts, &Forecast::is_better_than);
      return misses_after(group, forecasts, *best, unbounded);
    }

    // Every sure hit has been taken, so the set of layouts identifies the position.
    std::uint64_t key = 0;
    for (const std::uint32_t layout : group) key += hash_of(layout);
    if (const auto found = transpositions_.find(key); found != transpositions_.end())
      return found->second;
    const std::size_t tried = std::min(limits_.width, forecasts.size());
    std::ranges::partial_sort(forecasts, forecasts.begin() + tried, &Forecast::is_better_than);
    double fewest = unbounded;
    for (const Forecast& shot : forecasts.first(tried)) {
      fewest = std::min(fewest, misses_after(group, forecasts, shot, fewest));
    }
    return transpositions_[key] = fewest;
  }

  bool is_spent() {
    constexpr std::uint64_t work_between_stops = 200'000;
    if (table_.work() >= next_stop_check_) {
      next_stop_check_ = table_.work() + work_between_stops;
      spent_ = spent_ || stop_.requested();
    }
    return spent_ = spent_ || table_.work() > last_work_;
  }

  const LayoutSample& sample_;
  AnswerTable& table_;
  IterationLimits limits_;
  std::uint64_t last_work_;
  const Stop& stop_;
  std::uint64_t next_stop_check_ = 0;
  bool spent_ = false;
  bool exact_ = true;
  boost::unordered_flat_map<std::uint64_t, double> transpositions_;
};

std::vector<IterationLimits> schedule_for(const LayoutSample& sample,
                                          const ExpectimaxSettings& settings) {
  constexpr std::size_t least_horizon = 40;
  constexpr std::size_t least_sample = 2000;
  constexpr std::size_t most_to_play_out_first = 600;
  const std::size_t layouts = sample.layouts.size();
  std::vector<IterationLimits> schedule;
  if (settings.estimates && layouts > (sample.complete ? most_to_play_out_first : least_sample)) {
    for (std::size_t horizon = layouts / 8; horizon >= least_horizon; horizon /= 4) {
      schedule.push_back({horizon, 1});
    }
  }
  for (std::size_t width = 1; sample.complete && width <= Cells::capacity; width *= 2) {
    schedule.push_back({0, width});
  }
  return schedule;
}

}  // namespace

std::vector<RatedShot> expectimax(const LayoutSample& sample, AnswerTable& table,
                                  const ExpectimaxSettings& settings, const Stop& stop) {
  const Forecasts forecasts = table.forecasts();
  std::vector<RatedShot> shots;
  for (const Forecast& shot : forecasts) shots.push_back({shot.cell, 0});
  bool compared = false;
  const std::uint64_t last_work = table.work() + settings.work;
  const std::vector<IterationLimits> schedule = schedule_for(sample, settings);
  for (const IterationLimits& limits : schedule) {
    const std::uint64_t work_left = last_work - std::min(last_work, table.work());
    const std::uint64_t share = limits.horizon > 0 ? settings.work / 3 : settings.work / 2;
    Iteration iteration(sample, table, limits, std::min(work_left, share), stop);
    std::vector<RatedShot> deeper;
    for (const RatedShot& shot : shots) {
      const auto misses =
          iteration.mean_misses_after(*std::ranges::find(forecasts, shot.cell, &Forecast::cell));
      if (!misses) break;
      deeper.push_back({shot.cell, -*misses});
    }
    if (deeper.size() < std::min<std::size_t>(2, shots.size())) break;
    const bool saw_all = deeper.size() == forecasts.size();
    if (!compared) shots.resize(deeper.size());
    compared = true;
    revise_scores(shots, std::move(deeper));
    if (saw_all && iteration.is_exact()) break;
  }
  return compared ? shots : std::vector<RatedShot>{};
}

void revise_scores(std::vector<RatedShot>& shots, std::vector<RatedShot> deeper) {
  if (deeper.empty()) return;
  const double best = std::ranges::max(deeper, {}, &RatedShot::score).score;
  Cells revised;
  for (const RatedShot& shot : deeper) revised.insert(shot.cell);
  for (const auto& [cell, score] : shots) {
    if (!revised.contains(cell)) deeper.push_back({cell, best - (shots.front().score - score)});
  }
  sort_best_first(deeper, &RatedShot::score);
  shots = std::move(deeper);
}

}  // namespace games::detail::battleship
