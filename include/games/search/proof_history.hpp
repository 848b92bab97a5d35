#pragma once

#include <cstdint>
#include <vector>

#include <games/core/game.hpp>

namespace games::detail {

/// The relative history heuristic for a proof search: how often each move has solved a node for its
/// player when it was tried. A node counts by the work that it took.
class ProofHistory {
 public:
  double success_rate(Player prover, Player mover, std::uint16_t key) const {
    const Record& record = records_[index_of(prover, mover, key)];
    return (record.solved + 1) / (record.tried + 2);
  }

  void add(Player prover, Player mover, std::uint16_t key, bool solved, std::uint64_t work) {
    Record& record = records_[index_of(prover, mover, key)];
    record.tried += static_cast<double>(work);
    if (solved) record.solved += static_cast<double>(work);
  }

 private:
  static constexpr std::size_t keys = 1 << 12;

  struct Record {
    double solved = 0;
    double tried = 0;
  };

  static std::size_t index_of(Player prover, Player mover, std::uint16_t key) {
    return (2 * prover + mover) * keys + (key ^ key >> 12) % keys;
  }

  std::vector<Record> records_ = std::vector<Record>(4 * keys);
};

}  // namespace games::detail
