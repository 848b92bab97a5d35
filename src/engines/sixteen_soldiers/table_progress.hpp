#pragma once

#include <optional>
#include <vector>

#include <games/core/threads.hpp>

#include "engines/sixteen_soldiers/table_set.hpp"

namespace games::detail::soldiers {

inline int checked_threads(std::optional<int> threads) {
  if (threads) check_thread_count(*threads);
  return threads.value_or(core_count());
}

/// Converts progress within each part to overall progress, and reports it in steps of 0.1% or more.
class PartProgress {
 public:
  PartProgress(const std::vector<Part>& parts, const sixteen_soldiers::TableProgress& listener)
      : listener_(listener) {
    for (const Part part : parts) total_ += weight(part);
  }

  void report(Part part, double share) {
    const double done = (finished_ + share * weight(part)) / total_;
    if (!listener_ || (share < 1 && done < last_reported_ + 0.001)) return;
    last_reported_ = done;
    listener_(part.name(), done);
  }

  void finish(Part part) {
    report(part, 1);
    finished_ += weight(part);
  }

 private:
  /// The number of positions: a whole number, so that the shares add up to exactly 1.
  static double weight(Part part) {
    std::uint64_t positions = part.larger == part.smaller ? 1 : 2;
    int free = std::popcount(points);
    for (const int army : {part.larger, part.smaller}) {
      for (int soldier = 1; soldier <= army; ++soldier) positions = positions * free-- / soldier;
    }
    return static_cast<double>(positions);
  }

  const sixteen_soldiers::TableProgress& listener_;
  double total_ = 0;
  double finished_ = 0;
  double last_reported_ = -1;
};

}  // namespace games::detail::soldiers
