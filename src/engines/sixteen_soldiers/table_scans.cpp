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

/// Iterates over the table for one side to move, in chunks that take a few milliseconds to verify.
class TableScan {
 public:
  TableScan(const TableSet& table_set, int own, int enemy)
      : movers(table_set.placements(own)),
        opponents(table_set.placements(enemy)),
        endings_(table_set.endings(own, enemy)) {}

  std::size_t chunks() const { return (size() + chunk_size - 1) / chunk_size; }

  /// Calls `visit(state, ending, mover's orbit, enemy's orbit)` for each position of a chunk.
  template <class Visit>
  void by_rows(std::size_t chunk, Visit&& visit) const {
    for_each_pair(chunk, movers, opponents, [&](std::size_t row, std::size_t column) {
      visit(State{movers.representative(row), opponents.at(column)}, at(row, column), row,
            column / reflections);
    });
  }

  /// Calls `visit(state, ending)`. Consecutive positions have the same enemy placement, so their
  /// successors lie in one row, which stays in the cache.
  template <class Visit>
  void by_columns(std::size_t chunk, Visit&& visit) const {
    for_each_pair(chunk, opponents, movers, [&](std::size_t orbit, std::size_t slot) {
      visit(State{movers.at(slot), opponents.representative(orbit)},
            at(slot / reflections, orbit * reflections + slot % reflections));
    });
  }

  const Placements& movers;
  const Placements& opponents;

 private:
  static constexpr std::size_t chunk_size = 1 << 13;

  std::size_t size() const { return movers.orbits() * opponents.slots(); }
  Ending at(std::size_t row, std::size_t column) const {
    return endings_[row * opponents.slots() + column].unpack();
  }

  /// The orbits of `outer` with the slots of `inner`, where they do not overlap.
  template <class Visit>
  void for_each_pair(std::size_t chunk, const Placements& outer, const Placements& inner,
                     Visit&& visit) const {
    const std::size_t first = chunk * chunk_size;
    std::size_t orbit = first / inner.slots();
    std::size_t slot = first % inner.slots();
    for (std::size_t left = std::min(chunk_size, size() - first); left > 0; --left) {
      if ((outer.representative(orbit) & inner.at(slot)) == 0) visit(orbit, slot);
      if (++slot == inner.slots()) slot = 0, ++orbit;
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

TableStatistics collect_statistics(const TableSet& table_set, int own, int enemy,
                                   const Stop& stop) {
  const TableScan scan(table_set, own, enemy);
  const std::vector<int> row_sizes = orbit_sizes(scan.movers);
  const std::vector<int> column_sizes = orbit_sizes(scan.opponents);
  TableStatistics result{own, enemy};
  State longest;
  // Orbits of sizes m and n give m * n positions, which are shared among four entries.
  std::array<std::uint64_t, 3> shares{};
  for (std::size_t chunk = 0; chunk < scan.chunks(); ++chunk) {
    stop.check();
    scan.by_rows(chunk, [&](const State& state, Ending ending, auto row, auto column) {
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
[[gnu::flatten]] std::uint64_t verify_chunk(const TableSet& table_set, Part part,
                                            const TableScan& scan, std::size_t chunk) {
  std::uint64_t count = 0;
  scan.by_columns(chunk, [&](const State& state, Ending ending) {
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
    const std::array scans = {TableScan(*table_set_, part.larger, part.smaller),
                              TableScan(*table_set_, part.smaller, part.larger)};
    const std::size_t chunks = scans[0].chunks();
    std::atomic<std::size_t> next = 0;
    run_jobs(
        next, part.larger == part.smaller ? chunks : 2 * chunks, threads, settings.stop,
        [&](std::size_t job) {
          count += verify_chunk(*table_set_, part, scans[job / chunks], job % chunks);
        },
        [&](double share) { progress.report(part, share); });
    progress.finish(part);
  }
  return count;
}

std::vector<TableStatistics> Tables::statistics(const Stop& stop) const {
  std::vector<TableStatistics> rows;
  for (const auto [larger, smaller] : table_set_->parts()) {
    rows.push_back(collect_statistics(*table_set_, larger, smaller, stop));
    if (larger != smaller) rows.push_back(collect_statistics(*table_set_, smaller, larger, stop));
  }
  return rows;
}

}  // namespace games::sixteen_soldiers
