#pragma once

// Tablebase generation: retrograde analysis of every position with given material, indexed by
// combinatorial ranking. Unlike <games/search/retrograde.hpp> it stores no states and no moves, and
// it resolves 256 positions at a time: see "search/tiles.hpp". Each round resolves all the
// positions at one distance.

#include <atomic>
#include <cstdint>
#include <deque>
#include <functional>
#include <vector>

#include <games/core/stop.hpp>

#include "search/conversions.hpp"
#include "search/tiles.hpp"

namespace games::detail {

struct GeneratorSettings {
  int threads = 1;
  std::function<void(double)> on_progress{};  ///< From 0 to 1, on the calling thread.
  Stop stop{};
};

class TablebaseGenerator {
 public:
  /// The placements must outlive the generator. For equal material, pass one object twice.
  TablebaseGenerator(const Placements& first, const Placements& second,
                     ConversionFinder find_conversions);

  /// The table with `first` to move and then, if the material differs, with `second` to move. After
  /// `Stopped`, another call resumes the work.
  std::vector<EndingTable> run(const GeneratorSettings& settings);

 private:
  enum class Step { initialize, start_pass, resolve, propagate, done };

  /// What a pass computes: DTM, DTC or, where there are no captures and they are equal, both.
  enum class Metric { distance, quiet, both };

  void prepare(const Stop& stop);
  void work_on(ranked::Tile& tile) const;
  void advance();
  double progress(double share_of_step) const;

  const Placements& first_;
  const Placements& second_;
  ConversionFinder find_conversions_;
  std::deque<ranked::Side> sides_;
  std::vector<ranked::Tile> tiles_;
  Step step_ = Step::initialize;
  std::atomic<std::size_t> next_job_ = 0;
  Metric metric_ = Metric::distance;
  int round_ = 0;
  int max_conversion_distance_ = 0;
};

}  // namespace games::detail
