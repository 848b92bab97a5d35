#pragma once

#include <bit>
#include <cstddef>
#include <cstdint>
#include <optional>

#include <games/core/memory.hpp>
#include <games/search/scores.hpp>

namespace games::detail {

/// What earlier searches found out about positions. Threads share it without locks: a slot holds
/// its entry and the entry XOR the hash, so one that two threads wrote at once matches nothing.
///
/// A proved score is stored under a key that includes the context of its search, so that a search
/// in another context does not find it.
class TranspositionTable {
 public:
  struct Entry {
    Score score;
    std::uint16_t move_key;
    std::uint8_t depth;
    std::uint8_t has_move : 1;
    std::uint8_t is_lower : 1;   ///< The true score is at least this.
    std::uint8_t is_upper : 1;   ///< The true score is at most this.
    std::uint8_t from_path : 1;  ///< It rests on a repetition or an estimate: see path.hpp.
    std::uint8_t generation : 4;
  };

  /// Empties the table and gives it at most `bytes`.
  void reset(std::size_t bytes) {
    block_ = {};
    bytes_ = 0;
    const std::size_t rounded = std::bit_floor(bytes < sizeof(Bucket) ? sizeof(Bucket) : bytes);
    block_ = ZeroedBlock(rounded);
    bytes_ = rounded;
  }

  std::size_t bytes() const { return bytes_; }

  /// Comes before each search. `proof_context` stands for all that a proof assumes about the past.
  void next_generation(std::uint64_t proof_context) {
    generation_ = (generation_ + 1) % 16;
    proof_key_ = hash_of(proof_context);
  }

  bool is_current(const Entry& entry) const { return entry.generation == generation_; }

  void prefetch(std::uint64_t hash) const { __builtin_prefetch(&bucket(hash)); }

  std::optional<Entry> find(std::uint64_t hash) const {
    for (const Slot& slot : bucket(hash).slots) {
      const std::uint64_t data = load(slot.data);
      if (matches(load(slot.check) ^ data, hash)) return std::bit_cast<Entry>(data);
    }
    return std::nullopt;
  }

  /// The first slot of a bucket keeps the deepest entry of this search, and the second the latest.
  void store(std::uint64_t hash, Entry entry) {
    auto& [deepest, latest] = bucket(hash).slots;
    const std::uint64_t old_data = load(deepest.data);
    const auto old = std::bit_cast<Entry>(old_data);
    const bool replaces = matches(load(deepest.check) ^ old_data, hash) || !is_current(old) ||
                          entry.depth >= old.depth;
    Slot& slot = replaces ? deepest : latest;
    entry.generation = generation_;
    const auto data = std::bit_cast<std::uint64_t>(entry);
    const std::uint64_t key = is_decisive(entry.score) ? hash ^ proof_key_ : hash;
    __atomic_store_n(&slot.data, data, __ATOMIC_RELAXED);
    __atomic_store_n(&slot.check, data ^ key, __ATOMIC_RELAXED);
  }

 private:
  struct Slot {
    std::uint64_t check;
    std::uint64_t data;
  };
  struct Bucket {
    Slot slots[2];
  };

  // std::atomic_ref is missing from libc++ before 19.
  static std::uint64_t load(const std::uint64_t& word) {
    return __atomic_load_n(&word, __ATOMIC_RELAXED);
  }

  bool matches(std::uint64_t key, std::uint64_t hash) const {
    return key == hash || key == (hash ^ proof_key_);
  }

  Bucket& bucket(std::uint64_t hash) const {
    return block_.as<Bucket>()[(hash >> 8) & (bytes_ / sizeof(Bucket) - 1)];
  }

  ZeroedBlock block_;
  std::size_t bytes_ = 0;
  std::uint8_t generation_ = 0;
  std::uint64_t proof_key_ = 0;
};

}  // namespace games::detail
