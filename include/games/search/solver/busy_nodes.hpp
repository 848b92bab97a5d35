#pragma once

#include <atomic>
#include <cstdint>
#include <vector>

namespace games::detail::solver {

/// The nodes that some thread is searching, by their hashes. It only steers the threads apart, so a
/// collision does no harm.
class BusyNodes {
 public:
  bool contains(std::uint64_t hash) const {
    return hashes_[hash % size].load(std::memory_order_relaxed) == hash;
  }
  void add(std::uint64_t hash) { hashes_[hash % size].store(hash, std::memory_order_relaxed); }
  void remove(std::uint64_t hash) { hashes_[hash % size].store(0, std::memory_order_relaxed); }

 private:
  static constexpr std::uint32_t size = 1 << 11;

  std::vector<std::atomic<std::uint64_t>> hashes_ = std::vector<std::atomic<std::uint64_t>>(size);
};

}  // namespace games::detail::solver
