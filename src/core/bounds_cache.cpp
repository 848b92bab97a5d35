#include "core/bounds_cache.hpp"

#include <boost/unordered/unordered_flat_map.hpp>

namespace games::detail {

struct BoundsCache::Map : boost::unordered_flat_map<std::uint64_t, Bounds> {};

BoundsCache::BoundsCache() : map_(std::make_unique<Map>()) {}

BoundsCache::~BoundsCache() = default;

std::optional<BoundsCache::Bounds> BoundsCache::find(std::uint64_t hash) const {
  const auto found = map_->find(hash);
  return found == map_->end() ? std::nullopt : std::optional(found->second);
}

void BoundsCache::store(std::uint64_t hash, Bounds bounds) { (*map_)[hash] = bounds; }

std::size_t BoundsCache::size() const { return map_->size(); }

void BoundsCache::clear() { map_->clear(); }

}  // namespace games::detail
