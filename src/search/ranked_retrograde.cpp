#include "search/ranked_retrograde.hpp"

#include <algorithm>
#include <span>
#include <utility>

#include "core/jobs.hpp"

namespace games::detail {

using namespace ranked;

TablebaseGenerator::TablebaseGenerator(const Placements& first, const Placements& second,
                                       ConversionFinder find_conversions)
    : first_(first), second_(second), find_conversions_(std::move(find_conversions)) {}

std::vector<EndingTable> TablebaseGenerator::run(const GeneratorSettings& settings) {
  if (tiles_.empty()) prepare(settings.stop);
  for (; step_ != Step::done; advance()) {
    const std::size_t tiles_per_job = step_ == Step::initialize ? 1 : 8;
    const auto work = [&](std::size_t job) {
      const auto rest = std::span(tiles_).subspan(job * tiles_per_job);
      for (Tile& tile : rest.first(std::min(tiles_per_job, rest.size()))) work_on(tile);
    };
    run_jobs(next_job_, (tiles_.size() + tiles_per_job - 1) / tiles_per_job, settings.threads,
             settings.stop, work, [&](double share) {
               if (settings.on_progress) settings.on_progress(progress(share));
             });
  }
  std::vector<EndingTable> tables;
  tables.reserve(sides_.size());
  for (Side& side : sides_) tables.push_back(std::move(side.endings));
  return tables;
}

void TablebaseGenerator::prepare(const Stop& stop) {
  sides_.clear();
  sides_.emplace_back(first_, second_, stop);
  if (&first_ != &second_) sides_.emplace_back(second_, first_, stop);
  sides_.front().other = &sides_.back();
  sides_.back().other = &sides_.front();
  for (Side& side : sides_) {
    for (std::size_t stripe = 0; stripe < side.stripes; ++stripe) {
      for (std::size_t row = 0; row < side.rows; row += tile_size) {
        tiles_.push_back({&side, stripe, row, std::min(tile_size, side.rows - row)});
      }
    }
  }
}

void TablebaseGenerator::work_on(Tile& tile) const {
  if (step_ == Step::initialize) {
    initialize(tile, find_conversions_);
  } else if (step_ == Step::start_pass) {
    start_pass(tile);
  } else if (step_ == Step::resolve) {
    // Every conversion has a DTC of 0, whatever its DTM.
    resolve(tile, metric_ == Metric::quiet ? PackedEnding::max_count : round_);
  } else if (tile.newly_resolved_rows != 0) {
    const int distance = metric_ == Metric::quiet ? 0 : round_;
    propagate(tile,
              distance + (metric_ == Metric::distance ? 0 : PackedEnding::quiet_term(round_)));
  }
}

void TablebaseGenerator::advance() {
  next_job_ = 0;
  if (step_ == Step::initialize) {
    for (const Tile& tile : tiles_) {
      if (tile.conversions.empty()) continue;
      max_conversion_distance_ =
          std::max<int>(max_conversion_distance_, tile.conversions.back().distance);
    }
    metric_ = max_conversion_distance_ == 0 ? Metric::both : Metric::distance;
    step_ = Step::start_pass;
  } else if (step_ != Step::resolve) {
    round_ += step_ == Step::propagate;
    step_ = Step::resolve;
  } else if (round_ < max_conversion_distance_ ||
             std::ranges::any_of(tiles_, &Tile::newly_resolved_rows)) {
    step_ = Step::propagate;
  } else if (metric_ == Metric::distance) {
    metric_ = Metric::quiet;
    round_ = max_conversion_distance_ = 0;
    step_ = Step::start_pass;
  } else {
    step_ = Step::done;
  }
}

double TablebaseGenerator::progress(double share_of_step) const {
  if (step_ == Step::initialize) return 0.5 * share_of_step;
  // The number of rounds is not known in advance, but the early ones do most of the work.
  return (metric_ == Metric::quiet ? 0.75 : 0.5) + 0.25 * round_ / (round_ + 20.0);
}

}  // namespace games::detail
