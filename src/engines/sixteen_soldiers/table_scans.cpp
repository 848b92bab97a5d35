// The members of `Tables` that read every entry.

#include <algorithm>
#include <atomic>

#include <games/engines/sixteen_soldiers/tables.hpp>

#include "core/jobs.hpp"
#include "engines/sixteen_soldiers/shelf.hpp"
#include "engines/sixteen_soldiers/table_progress.hpp"

namespace games::sixteen_soldiers {

namespace {

using namespace detail;
using namespace detail::soldiers;

/// One side to move of one part, cut into runs of entries that take a few milliseconds to check.
class Scan {
 public:
  Scan(const Shelf& shelf, int own, int enemy)
      : movers(shelf.placements(own)),
        waiters(shelf.placements(enemy)),
        endings_(shelf.endings(own, enemy)) {}

  std::size_t runs() const { return (size() + run_length - 1) / run_length; }

  /// Calls `visit(state, ending, row, column)` for each position of a run.
  template <class Visit>
  void for_each_position(std::size_t run, Visit&& visit) const {
    const std::size_t first = run * run_length;
    std::size_t row = first / waiters.slots();
    std::size_t column = first % waiters.slots();
    for (std::size_t index = first; index < std::min(first + run_length, size()); ++index) {
      const State state{movers.least(row), waiters.at(column)};
      if ((state.own & state.enemy) == 0) visit(state, endings_[index].unpack(), row, column);
      if (++column == waiters.slots()) column = 0, ++row;
    }
  }

  const Placements& movers;
  const Placements& waiters;

 private:
  static constexpr std::size_t run_length = 1 << 13;

  std::size_t size() const { return movers.orbits() * waiters.slots(); }

  const PackedEnding* endings_;
};

std::vector<int> orbit_sizes(const Placements& placements) {
  std::vector<int> sizes(placements.orbits());
  for (std::size_t orbit = 0; orbit < sizes.size(); ++orbit) {
    sizes[orbit] = placements.orbit_size(orbit);
  }
  return sizes;
}

TableStatistics tally(const Shelf& shelf, int own, int enemy, const Stop& stop) {
  const Scan scan(shelf, own, enemy);
  const std::vector<int> row_sizes = orbit_sizes(scan.movers);
  const std::vector<int> column_sizes = orbit_sizes(scan.waiters);
  TableStatistics result{own, enemy};
  State longest;
  // Two orbits make the product of their sizes in positions, which their four entries share.
  std::array<std::uint64_t, 3> shares{};
  for (std::size_t run = 0; run < scan.runs(); ++run) {
    stop.check();
    scan.for_each_position(run, [&](const State& state, Ending ending, auto row, auto column) {
      shares[ending.value + 1] += row_sizes[row] * column_sizes[column / reflections];
      const int won = ending.value > 0;
      result.longest_quiet = std::max(result.longest_quiet, won * ending.quiet);
      if (won * ending.distance > result.longest_win) {
        result.longest_win = ending.distance;
        longest = state;
      }
    });
  }
  result.lost = shares[0] / reflections;
  result.drawn = shares[1] / reflections;
  result.won = shares[2] / reflections;
  if (result.longest_win > 0) result.longest_win_from = shelf.game().format_state(longest);
  return result;
}

/// Returns the number of positions.
std::uint64_t verify_run(const Shelf& shelf, Part part, const Scan& scan, std::size_t run) {
  std::uint64_t count = 0;
  scan.for_each_position(run, [&](const State& state, Ending ending, auto, auto) {
    ++count;
    if (ending == PackedEnding::of(ending_from_successors(shelf.game(), state, shelf)).unpack())
      return;
    throw ParseError(concat(shelf.path_of(part).string(), " is wrong: the entry for ",
                            shelf.game().format_state(state),
                            " does not follow from its successors"));
  });
  return count;
}

}  // namespace

std::uint64_t Tables::verify(const VerifySettings& settings) const {
  const int threads = checked_threads(settings.threads);
  PartProgress progress(shelf_->parts(), settings.on_progress);
  std::atomic<std::uint64_t> count = 0;
  for (const Part part : shelf_->parts()) {
    const std::array scans = {Scan(*shelf_, part.larger, part.smaller),
                              Scan(*shelf_, part.smaller, part.larger)};
    const std::size_t runs = scans[0].runs();
    std::atomic<std::size_t> next = 0;
    run_jobs(
        next, part.larger == part.smaller ? runs : 2 * runs, threads, settings.stop,
        [&](std::size_t job) { count += verify_run(*shelf_, part, scans[job / runs], job % runs); },
        [&](double share) { progress.report(part, share); });
    progress.finish(part);
  }
  return count;
}

std::vector<TableStatistics> Tables::statistics(const Stop& stop) const {
  std::vector<TableStatistics> rows;
  for (const auto [larger, smaller] : shelf_->parts()) {
    rows.push_back(tally(*shelf_, larger, smaller, stop));
    if (larger != smaller) rows.push_back(tally(*shelf_, smaller, larger, stop));
  }
  return rows;
}

}  // namespace games::sixteen_soldiers
