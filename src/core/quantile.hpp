#pragma once

#include <algorithm>
#include <vector>

namespace games::detail {

/// The value that lies `share` of the way from the lowest to the highest, or zero if there are
/// none.
template <class T>
T quantile(std::vector<T> values, double share) {
  if (values.empty()) return 0;
  const auto place =
      values.begin() + static_cast<int>(share * static_cast<double>(values.size() - 1));
  std::ranges::nth_element(values, place);
  return *place;
}

}  // namespace games::detail
