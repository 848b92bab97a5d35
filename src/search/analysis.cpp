#include <algorithm>
#include <numeric>

#include <games/search/analysis.hpp>

namespace games::detail {

std::vector<std::size_t> best_first(const std::vector<double>& scores) {
  std::vector<std::size_t> order(scores.size());
  std::iota(order.begin(), order.end(), 0);
  std::ranges::sort(order, {}, [&](std::size_t i) { return std::pair(-scores[i], i); });
  return order;
}

}  // namespace games::detail
