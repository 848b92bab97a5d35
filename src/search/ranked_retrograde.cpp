#include "search/ranked_retrograde.hpp"

#include <algorithm>
#include <span>
#include <utility>

#include "core/jobs.hpp"

namespace games::detail {

using namespace ranked;

RankedSolver::RankedSolver(const Placements& first, const Placements& second, ExitFinder find_exits)
    : first_(first), second_(second), find_exits_(std::move(find_exits)) {}

std::vector<EndingTable> RankedSolver::run(const RankedSettings& settings) {
  if (tiles_.empty()) prepare(settings.stop);
  for (; step_ != Step::done; advance()) {
    const std::size_t tiles_a_job = step_ == Step::survey ? 1 : 8;
    const auto work = [&](std::size_t job) {
      const auto rest = std::span(tiles_).subspan(job * tiles_a_job);
      for (Tile& tile : rest.first(std::min(tiles_a_job, rest.size()))) work_on(tile);
    };
    run_jobs(next_job_, (tiles_.size() + tiles_a_job - 1) / tiles_a_job, settings.threads,
             settings.stop, work, [&](double share) {
               if (settings.on_progress) settings.on_progress(progress(share));
             });
  }
  std::vector<EndingTable> tables;
  tables.reserve(sides_.size());
  for (Side& side : sides_) tables.push_back(std::move(side.endings));
  return tables;
}

void RankedSolver::prepare(const Stop& stop) {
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

void RankedSolver::work_on(Tile& tile) const {
  if (step_ == Step::survey) {
    survey(tile, find_exits_);
  } else if (step_ == Step::reopen) {
    reopen(tile);
  } else if (step_ == Step::settle) {
    // Every exit ends a quiet run at once, however far off it leaves the end.
    settle(tile, count_ == Count::quiet ? PackedEnding::max_count : round_);
  } else if (tile.newly_settled_rows != 0) {
    const int distance = count_ == Count::quiet ? 0 : round_;
    publish(tile, distance + (count_ == Count::distance ? 0 : PackedEnding::quiet_term(round_)));
  }
}

void RankedSolver::advance() {
  next_job_ = 0;
  if (step_ == Step::survey) {
    for (const Tile& tile : tiles_) {
      if (tile.exits.empty()) continue;
      farthest_exit_ = std::max<int>(farthest_exit_, tile.exits.back().distance);
    }
    count_ = farthest_exit_ == 0 ? Count::both : Count::distance;
    step_ = Step::reopen;
  } else if (step_ != Step::settle) {
    round_ += step_ == Step::publish;
    step_ = Step::settle;
  } else if (round_ < farthest_exit_ || std::ranges::any_of(tiles_, &Tile::newly_settled_rows)) {
    step_ = Step::publish;
  } else if (count_ == Count::distance) {
    count_ = Count::quiet;
    round_ = farthest_exit_ = 0;
    step_ = Step::reopen;
  } else {
    step_ = Step::done;
  }
}

double RankedSolver::progress(double share_of_step) const {
  if (step_ == Step::survey) return 0.5 * share_of_step;
  // Nobody knows how many rounds there will be, but the early ones do most of the work.
  return (count_ == Count::quiet ? 0.75 : 0.5) + 0.25 * round_ / (round_ + 20.0);
}

}  // namespace games::detail
