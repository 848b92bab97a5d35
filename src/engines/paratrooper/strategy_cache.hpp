#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <memory>
#include <vector>

#include "engines/paratrooper/position.hpp"

namespace games::detail::paratrooper_search {

/// A proved winning strategy for the paratrooper, reduced to its preconditions.
template <int Words>
struct Strategy {
  Bits<Words> zone;     ///< The relevance zone: these cells must be empty.
  Bits<Words> open;     ///< These must be open.
  Bits<Words> counted;  ///< Each of these that is not closed lowers the need that it meets by one.

  /// Whether it meets a need that is less by `surplus` than the one for which it was proved.
  bool applies(const Position<Words>& position, int surplus) const {
    return ((zone - position.cells()) | (open - position.open)).empty() &&
           (counted - position.closed).size() <= surplus;
  }
};

/// Strategies by their first cross and the need that they meet. A strategy applies to many more
/// positions than the one for which it was proved.
template <int Words>
class StrategyCache {
 public:
  using Cells = Bits<Words>;

  /// Keeps the latest `bucket_size` strategies for each cross and need.
  StrategyCache(std::size_t memory, std::size_t bucket_size)
      : bytes_left_(memory), max_blocks_(bucket_size / Slots::capacity) {}

  /// Calls `visit` with the strategies that start on `cell`, were proved for `need + surplus`, and
  /// meet `need` in this position, until it returns false.
  template <class Visit>
  void for_each(const Position<Words>& position, int cell, int need, int surplus,
                Visit visit) const {
    if (bucket_index(cell, need + surplus) >= buckets_.size()) return;
    const Bucket& bucket = buckets_[bucket_index(cell, need + surplus)];
    const Cells taken = bucket.zones - position.cells();
    for (const auto& block : bucket.blocks) {
      Slots left = block->filled;
      for (const int taken_cell : taken) left -= block->using_cell[taken_cell];
      if (left.empty()) continue;
      for (int word = 0; word < slot_words; ++word) {
        for (std::uint64_t slots = left.words[word]; slots != 0;) {
          const Strategy<Words>& strategy = block->strategies[64 * word + pop_lowest(slots)];
          if (strategy.applies(position, surplus) && !visit(strategy)) return;
        }
      }
    }
  }

  void add(const Strategy<Words>& strategy, int cell, int need) {
    const std::size_t index = bucket_index(cell, need);
    if (index >= buckets_.size()) {
      if (!try_reserve(2 * (index + 1 - buckets_.size()) * sizeof(Bucket))) return;
      buckets_.resize(index + 1);
    }
    auto& [blocks, zones] = buckets_[index];
    if (blocks.empty() || blocks.front()->filled.size() == Slots::capacity) {
      if (blocks.size() < max_blocks_ && try_reserve(sizeof(Block))) blocks.push_back(nullptr);
      if (blocks.empty()) return;
      // The last block is the one just added, or else the oldest.
      std::rotate(blocks.begin(), blocks.end() - 1, blocks.end());
      blocks.front() = std::make_unique<Block>();
    }
    Block& block = *blocks.front();
    const int slot = block.filled.size();
    block.filled.insert(slot);
    block.strategies[slot] = strategy;
    for (const int used : strategy.zone) block.using_cell[used].insert(slot);
    zones |= strategy.zone;
  }

 private:
  static constexpr int slot_words = 4;
  using Slots = Bits<slot_words>;

  /// Strategies with a bitmap index, which tests all their zones at once.
  struct Block {
    std::array<Slots, Cells::capacity> using_cell;
    Slots filled;
    std::array<Strategy<Words>, Slots::capacity> strategies;
  };

  struct Bucket {
    std::vector<std::unique_ptr<Block>> blocks;  ///< The newest first.
    Cells zones;                                 ///< Includes the zone of each strategy.
  };

  static std::size_t bucket_index(int cell, int need) { return need * Cells::capacity + cell; }

  bool try_reserve(std::size_t bytes) {
    if (bytes > bytes_left_) return false;
    bytes_left_ -= bytes;
    return true;
  }

  std::vector<Bucket> buckets_;
  std::size_t bytes_left_;
  std::size_t max_blocks_;
};

}  // namespace games::detail::paratrooper_search
