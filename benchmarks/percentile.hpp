#pragma once

#include <algorithm>
#include <cstddef>
#include <vector>

/// The value that has `percent` of the values below it, or zero if there are none.
template <class T>
T percentile(std::vector<T> values, std::size_t percent) {
  if (values.empty()) return 0;
  std::ranges::sort(values);
  return values.at(values.size() * percent / 100);
}
