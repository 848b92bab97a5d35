#pragma once

#include <algorithm>
#include <cstddef>
#include <vector>

#include "engines/paratrooper/position.hpp"

namespace games::detail::paratrooper_search {

/// A proved winning strategy for the paratrooper, reduced to its preconditions.
template <int Words>
struct Strategy {
  Bits<Words> zone;     ///< The relevance zone: these cells must be empty.
  Bits<Words> open;     ///< These must be open.
  Bits<Words> counted;  ///< Each of these that is not closed lowers the need that it meets by one.
};

/// A least-recently-used cache of strategies, indexed by their first cross and the need that they
/// meet. A strategy applies to many more positions than the one for which it was proved.
template <int Words>
class StrategyCache {
 public:
  explicit StrategyCache(std::size_t memory) : bytes_left_(memory) {}

  /// A cached strategy that starts on `cell` and meets `need` in this position, or null.
  const Strategy<Words>* find(const Position<Words>& position, int cell, int need) {
    const Bits<Words> empty = position.cells();
    for (int surplus = 0;
         surplus <= max_surplus && bucket_index(cell, need + surplus) < buckets_.size();
         ++surplus) {
      Bucket& bucket = buckets_[bucket_index(cell, need + surplus)];
      const auto found =
          std::find_if(bucket.rbegin(), bucket.rend(), [&](const Strategy<Words>& strategy) {
            return ((strategy.zone - empty) | (strategy.open - position.open)).empty() &&
                   (strategy.counted - position.closed).size() <= surplus;
          });
      if (found == bucket.rend()) continue;
      std::rotate(bucket.rbegin(), found, found + 1);
      return &bucket.back();
    }
    return nullptr;
  }

  void add(const Strategy<Words>& strategy, int cell, int need) {
    const std::size_t index = bucket_index(cell, need);
    if (index >= buckets_.size()) {
      if (!try_reserve(2 * (index + 1 - buckets_.size()) * sizeof(Bucket))) return;
      buckets_.resize(index + 1);
    }
    Bucket& bucket = buckets_[index];
    if (bucket.size() == bucket.capacity()) {
      // A greater need costs more to prove, so it is worth a longer scan of the bucket.
      const std::size_t max_size = std::size_t{16} << std::min(need / 3, 6);
      const std::size_t more = std::max<std::size_t>(bucket.size(), 4);
      if (bucket.size() < max_size && try_reserve(more * sizeof strategy)) {
        bucket.reserve(bucket.size() + more);
      } else if (bucket.empty()) {
        return;
      } else {
        bucket.erase(bucket.begin(), bucket.begin() + std::ssize(bucket) / 4);
      }
    }
    bucket.push_back(strategy);
  }

 private:
  using Bucket = std::vector<Strategy<Words>>;  ///< The most recent last.

  /// A strategy for a need that is greater by more than this seldom applies.
  static constexpr int max_surplus = 2;

  static std::size_t bucket_index(int cell, int need) {
    return need * Bits<Words>::capacity + cell;
  }

  bool try_reserve(std::size_t bytes) {
    if (bytes > bytes_left_) return false;
    bytes_left_ -= bytes;
    return true;
  }

  std::vector<Bucket> buckets_;
  std::size_t bytes_left_;
};

}  // namespace games::detail::paratrooper_search
