#pragma once

#include <algorithm>
#include <cstddef>
#include <vector>

#include "engines/paratrooper/front.hpp"

namespace games::detail::siege {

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
      Shelf& shelf = shelves_[place(cell, need + spare)];
      const auto found = std::find_if(shelf.rbegin(), shelf.rend(), [&](const Plan<Words>& plan) {
        return ((plan.zone - empty) | (plan.open - front.open)).empty() &&
               (plan.counted - front.dark).size() <= spare;
      });
      if (found == shelf.rend()) continue;
      std::rotate(shelf.rbegin(), found, found + 1);
      return &shelf.back();
    }
    return nullptr;
  }

  void add(const Plan<Words>& plan, int cell, int need) {
    const std::size_t index = place(cell, need);
    if (index >= shelves_.size()) {
      if (!afford(2 * (index + 1 - shelves_.size()) * sizeof(Shelf))) return;
      shelves_.resize(index + 1);
    }
    Shelf& shelf = shelves_[index];
    if (shelf.size() == shelf.capacity()) {
      // A greater need is dearer to prove, and so worth a longer look along the shelf.
      const std::size_t longest = std::size_t{16} << std::min(need / 3, 6);
      const std::size_t more = std::max<std::size_t>(shelf.size(), 4);
      if (shelf.size() < longest && afford(more * sizeof plan)) {
        shelf.reserve(shelf.size() + more);
      } else if (shelf.empty()) {
        return;
      } else {
        shelf.erase(shelf.begin(), shelf.begin() + std::ssize(shelf) / 4);
      }
    }
    shelf.push_back(plan);
  }

 private:
  using Shelf = std::vector<Plan<Words>>;  ///< The most recent last.

  /// Plans for a need that is greater by more than this seldom fit.
  static constexpr int most_spare = 2;

  static std::size_t place(int cell, int need) { return need * Bits<Words>::capacity + cell; }

  bool afford(std::size_t bytes) {
    if (bytes > bytes_left_) return false;
    bytes_left_ -= bytes;
    return true;
  }

  std::vector<Shelf> shelves_;
  std::size_t bytes_left_;
};

}  // namespace games::detail::siege
