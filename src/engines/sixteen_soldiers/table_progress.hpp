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

/// Turns progress through each part into progress through all, and passes on a little of it.
class PartProgress {
 public:
  PartProgress(const std::vector<Part>& parts, const sixteen_soldiers::TableProgress& listener)
      : listener_(listener) {
    for (const Part part : parts) total_ += weight(part);
  }

  void report(Part part, double share) {
    const double done = (finished_ + share * weight(part)) / total_;
    if (!listener_ || (share < 1 && done < told_ + 0.001)) return;
    told_ = done;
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
  double told_ = -1;
};

}  // namespace games::detail::soldiers
