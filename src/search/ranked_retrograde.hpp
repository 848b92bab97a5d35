#pragma once

// Retrograde analysis of every position with two given armies, by rank. It follows the same rule
// as <games/search/retrograde.hpp>, but stores no states and no moves, and settles 256 positions
// at a time: see "search/tiles.hpp". A round settles all the positions at one distance.

#include <atomic>
#include <cstdint>
#include <deque>
#include <functional>
#include <vector>

#include <games/core/stop.hpp>

#include "search/exits.hpp"
#include "search/tiles.hpp"

namespace games::detail {

struct RankedSettings {
  int threads = 1;
  std::function<void(double)> on_progress{};  ///< From 0 to 1, on the calling thread.
  Stop stop{};
};

class RankedSolver {
 public:
  /// The placements must outlive the solver. For equal armies, pass one object twice.
  RankedSolver(const Placements& first, const Placements& second, ExitFinder find_exits);

  /// The table with `first` to move and then, if the armies differ, with `second` to move. After
  /// `Stopped` it may be called again, and goes on from where it was.
  std::vector<EndingTable> run(const RankedSettings& settings);

 private:
  enum class Step { survey, reopen, settle, publish, done };

  /// What a pass works out. Where there are no captures, the two counts are the same.
  enum class Count { distance, quiet, both };

  void prepare(const Stop& stop);
  void work_on(ranked::Tile& tile) const;
  void advance();
  double progress(double share_of_step) const;

  const Placements& first_;
  const Placements& second_;
  ExitFinder find_exits_;
  std::deque<ranked::Side> sides_;
  std::vector<ranked::Tile> tiles_;
  Step step_ = Step::survey;
  std::atomic<std::size_t> next_job_ = 0;
  Count count_ = Count::distance;
  int round_ = 0;
  int farthest_exit_ = 0;
};

}  // namespace games::detail
