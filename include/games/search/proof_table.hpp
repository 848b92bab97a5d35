#pragma once

#include <bit>
#include <cstddef>
#include <cstdint>
#include <new>
#include <utility>

#include <games/core/block_array.hpp>
#include <games/core/error.hpp>
#include <games/core/game.hpp>

namespace games::detail {

/// The transposition table of a proof search. Entries hold full keys, so a hash collision cannot
/// give a false proof. It grows a bucket at a time (linear hashing), so a small proof uses little
/// memory and a large one never pauses to rehash. `Entry` has a member `work`, which is 0 in a free
/// slot; a full bucket replaces the entry with the least work.
template <class Entry>
class ProofTable {
 public:
  explicit ProofTable(std::size_t memory) : memory_(memory), bytes_left_(memory) { add_bucket(); }

  std::size_t bytes() const { return memory_ - bytes_left_; }

  template <class Matches>
  Entry* find(std::uint64_t hash, Matches matches) {
    if (buckets_ == 0) return nullptr;
    Entry* const bucket = bucket_of(hash);
    for (Entry* entry = bucket; entry != bucket + ways; ++entry) {
      if (entry->work != 0 && matches(*entry)) return entry;
    }
    return nullptr;
  }

  /// The key must not be in the table. `hash_of_entry` rehashes entries when a bucket splits.
  template <class Hash>
  void insert(std::uint64_t hash, const Entry& entry, Hash hash_of_entry) {
    if (buckets_ == 0) return;
    if (++inserted_ > buckets_ * entries_per_bucket && add_bucket()) split(hash_of_entry);
    Entry* const bucket = bucket_of(hash);
    // A state that holds memory of its own can take a free slot only if that memory is left.
    const std::size_t needed = owned_bytes(entry);
    const auto has_room = [&](const Entry& old) {
      return needed <= bytes_left_ + owned_bytes(old);
    };
    Entry* victim = nullptr;
    for (Entry* other = bucket; other != bucket + ways; ++other) {
      if (has_room(*other) && (victim == nullptr || other->work < victim->work)) victim = other;
    }
    if (victim == nullptr) return;
    bytes_left_ = bytes_left_ + owned_bytes(*victim) - needed;
    *victim = entry;
  }

 private:
  static constexpr std::uint32_t ways = 4;
  static constexpr std::uint64_t entries_per_bucket = 2;

  static std::size_t owned_bytes([[maybe_unused]] const Entry& entry) {
    if constexpr (requires { entry.state; }) return heap_bytes_of(entry.state);
    return 0;
  }

  Entry* bucket_of(std::uint64_t hash) {
    const std::uint32_t half = std::bit_floor(buckets_);
    auto index = static_cast<std::uint32_t>(hash) & (2 * half - 1);
    if (index >= buckets_) index -= half;
    return &entries_[ways * index];
  }

  bool add_bucket() {
    if (full_) return false;
    try {
      for (std::uint32_t way = 0; way < ways; ++way) entries_.push_back({}, bytes_left_);
      ++buckets_;
    } catch (const TooLarge&) {
      full_ = true;
    } catch (const std::bad_alloc&) {
      full_ = true;
    }
    return !full_;
  }

  /// Fills the newest bucket from the one that held its hashes until now.
  template <class Hash>
  void split(Hash hash_of_entry) {
    const std::uint32_t newest = buckets_ - 1;
    Entry* const from = &entries_[ways * (newest - std::bit_floor(newest))];
    Entry* const to = &entries_[ways * newest];
    for (std::uint32_t way = 0; way < ways; ++way) {
      if (from[way].work != 0 && bucket_of(hash_of_entry(from[way])) == to) {
        std::swap(from[way], to[way]);
      }
    }
  }

  std::size_t memory_;
  std::size_t bytes_left_;
  BlockArray<Entry> entries_;
  std::uint32_t buckets_ = 0;
  std::uint64_t inserted_ = 0;
  bool full_ = false;
};

}  // namespace games::detail
