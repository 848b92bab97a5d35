#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>

namespace games::detail {

/// A hash map from a position's hash to bounds on a distance. It hides Boost.Unordered, which takes
/// seconds to compile in each unit that includes it.
class BoundsCache {
 public:
  struct Bounds {
    int too_few;  ///< No win takes this many moves or fewer.
    int enough;   ///< There is a win within this many.
  };

  BoundsCache();
  ~BoundsCache();

  std::optional<Bounds> find(std::uint64_t hash) const;
  void store(std::uint64_t hash, Bounds bounds);
  std::size_t size() const;
  void clear();

 private:
  struct Map;
  std::unique_ptr<Map> map_;
};

}  // namespace games::detail
