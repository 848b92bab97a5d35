// The members of `Tables` that read every entry.

#include <algorithm>
#include <atomic>

#include <games/engines/sixteen_soldiers/tables.hpp>

#include "core/jobs.hpp"
#include "engines/sixteen_soldiers/table_progress.hpp"
#include "engines/sixteen_soldiers/table_set.hpp"

namespace games::sixteen_soldiers {

namespace {

using namespace detail;
using namespace detail::soldiers;

/// One side to move of one part, cut into runs of entries that take a few milliseconds to check.
class Scan {
 public:
  Scan(const TableSet& table_set, int own, int enemy)
      : movers(table_set.placements(own)),
        waiters(table_set.placements(enemy)),
        endings_(table_set.endings(own, enemy)) {}

  std::size_t runs() const { return (size() + run_length - 1) / run_length; }

  /// Calls `visit(state, ending, mover's orbit, enemy's orbit)` for each position of a run.
  template <class Visit>
  void by_rows(std::size_t run, Visit&& visit) const {
    for_each_pair(run, movers, waiters, [&](std::size_t row, std::size_t column) {
      visit(State{movers.least(row), waiters.at(column)}, at(row, column), row,
            column / reflections);
    });
  }

  /// Calls `visit(state, ending)`. The enemy stands still from one position to the next, so their
  /// successors lie in one row, which stays in the cache.
  template <class Visit>
  void by_columns(std::size_t run, Visit&& visit) const {
    for_each_pair(run, waiters, movers, [&](std::size_t orbit, std::size_t slot) {
      visit(State{movers.at(slot), waiters.least(orbit)},
            at(slot / reflections, orbit * reflections + slot % reflections));
    });
  }

  const Placements& movers;
  const Placements& waiters;

 private:
  static constexpr std::size_t run_length = 1 << 13;

  std::size_t size() const { return movers.orbits() * waiters.slots(); }
  Ending at(std::size_t row, std::size_t column) const {
    return endings_[row * waiters.slots() + column].unpack();
  }

  /// The orbits of `slow` with the slots of `fast`, where they do not overlap.
  template <class Visit>
  void for_each_pair(std::size_t run, const Placements& slow, const Placements& fast,
                     Visit&& visit) const {
    const std::size_t first = run * run_length;
    std::size_t orbit = first / fast.slots();
    std::size_t slot = first % fast.slots();
    for (std::size_t left = std::min(run_length, size() - first); left > 0; --left) {
      if ((slow.least(orbit) & fast.at(slot)) == 0) visit(orbit, slot);
      if (++slot == fast.slots()) slot = 0, ++orbit;
    }
  }

  const PackedEnding* endings_;
};

std::vector<int> orbit_sizes(const Placements& placements) {
  std::vector<int> sizes(placements.orbits());
  for (std::size_t orbit = 0; orbit < sizes.size(); ++orbit) {
    sizes[orbit] = placements.orbit_size(orbit);
  }
  return sizes;
}

TableStatistics tally(const TableSet& table_set, int own, int enemy, const Stop& stop) {
  const Scan scan(table_set, own, enemy);
  const std::vector<int> row_sizes = orbit_sizes(scan.movers);
  const std::vector<int> column_sizes = orbit_sizes(scan.waiters);
  TableStatistics result{own, enemy};
  State longest;
  // Two orbits make the product of their sizes in positions, which their four entries share.
  std::array<std::uint64_t, 3> shares{};
  for (std::size_t run = 0; run < scan.runs(); ++run) {
    stop.check();
    scan.by_rows(run, [&](const State& state, Ending ending, auto row, auto column) {
      shares[ending.value + 1] += row_sizes[row] * column_sizes[column];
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
  if (result.longest_win > 0) result.longest_win_from = table_set.game().format_state(longest);
  return result;
}

/// Returns the number of positions.
[[gnu::flatten]] std::uint64_t verify_run(const TableSet& table_set, Part part, const Scan& scan,
                                          std::size_t run) {
  std::uint64_t count = 0;
  scan.by_columns(run, [&](const State& state, Ending ending) {
    ++count;
    if (ending ==
        PackedEnding::of(ending_from_successors(table_set.game(), state, table_set)).unpack())
      return;
    throw ParseError(concat(table_set.path_of(part).string(), " is wrong: the entry for ",
                            table_set.game().format_state(state),
                            " does not follow from its successors"));
  });
  return count;
}

}  // namespace

std::uint64_t Tables::verify(const VerifySettings& settings) const {
  const int threads = checked_threads(settings.threads);
  PartProgress progress(table_set_->parts(), settings.on_progress);
  std::atomic<std::uint64_t> count = 0;
  for (const Part part : table_set_->parts()) {
    const std::array scans = {Scan(*table_set_, part.larger, part.smaller),
                              Scan(*table_set_, part.smaller, part.larger)};
    const std::size_t runs = scans[0].runs();
    std::atomic<std::size_t> next = 0;
    run_jobs(
        next, part.larger == part.smaller ? runs : 2 * runs, threads, settings.stop,
        [&](std::size_t job) {
          count += verify_run(*table_set_, part, scans[job / runs], job % runs);
        },
        [&](double share) { progress.report(part, share); });
    progress.finish(part);
  }
  return count;
}

std::vector<TableStatistics> Tables::statistics(const Stop& stop) const {
  std::vector<TableStatistics> rows;
  for (const auto [larger, smaller] : table_set_->parts()) {
    rows.push_back(tally(*table_set_, larger, smaller, stop));
    if (larger != smaller) rows.push_back(tally(*table_set_, smaller, larger, stop));
  }
  return rows;
}

}  // namespace games::sixteen_soldiers
