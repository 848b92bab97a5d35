#pragma once

#include <algorithm>
#include <cstddef>
#include <vector>

#include "engines/paratrooper/front.hpp"

namespace games::detail::paratrooper_search {

/// A proof that the paratrooper can meet a need, reduced to what it asks of a position.
template <int Words>
struct Plan {
  Bits<Words> zone;     ///< These must be empty,
  Bits<Words> open;     ///< and these open.
  Bits<Words> counted;  ///< It meets a need that is less by one for each of these that is not dark.
};

/// The plans that served most recently, by their first cross and the need that they meet. A plan
/// fits many more positions than the one that it was made for.
template <int Words>
class Plans {
 public:
  explicit Plans(std::size_t memory) : bytes_left_(memory) {}

  /// A plan that starts on `cell` and meets `need` in this position, if one is at hand.
  const Plan<Words>* find(const Front<Words>& front, int cell, int need) {
    const Bits<Words> empty = front.cells();
    for (int spare = 0; spare <= most_spare && place(cell, need + spare) < shelves_.size();
         ++spare) {
      TableSet& table_set = shelves_[place(cell, need + spare)];
      const auto found =
          std::find_if(table_set.rbegin(), table_set.rend(), [&](const Plan<Words>& plan) {
            return ((plan.zone - empty) | (plan.open - front.open)).empty() &&
                   (plan.counted - front.dark).size() <= spare;
          });
      if (found == table_set.rend()) continue;
      std::rotate(table_set.rbegin(), found, found + 1);
      return &table_set.back();
    }
    return nullptr;
  }

  void add(const Plan<Words>& plan, int cell, int need) {
    const std::size_t index = place(cell, need);
    if (index >= shelves_.size()) {
      if (!afford(2 * (index + 1 - shelves_.size()) * sizeof(TableSet))) return;
      shelves_.resize(index + 1);
    }
    TableSet& table_set = shelves_[index];
    if (table_set.size() == table_set.capacity()) {
      // A greater need is dearer to prove, and so worth a longer look along the table_set.
      const std::size_t longest = std::size_t{16} << std::min(need / 3, 6);
      const std::size_t more = std::max<std::size_t>(table_set.size(), 4);
      if (table_set.size() < longest && afford(more * sizeof plan)) {
        table_set.reserve(table_set.size() + more);
      } else if (table_set.empty()) {
        return;
      } else {
        table_set.erase(table_set.begin(), table_set.begin() + std::ssize(table_set) / 4);
      }
    }
    table_set.push_back(plan);
  }

 private:
  using TableSet = std::vector<Plan<Words>>;  ///< The most recent last.

  /// Plans for a need that is greater by more than this seldom fit.
  static constexpr int most_spare = 2;

  static std::size_t place(int cell, int need) { return need * Bits<Words>::capacity + cell; }

  bool afford(std::size_t bytes) {
    if (bytes > bytes_left_) return false;
    bytes_left_ -= bytes;
    return true;
  }

  std::vector<TableSet> shelves_;
  std::size_t bytes_left_;
};

}  // namespace games::detail::paratrooper_search
