#pragma once

// What one thread's search has learnt about moves, by their 16-bit keys.

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <cstdlib>
#include <vector>

#include <games/search/scores.hpp>

namespace games::detail {

/// Running sums of bonuses. Indices wrap round, so they may be hashes.
template <int IndexBits>
class HistoryTable {
 public:
  static constexpr int limit = 1 << 13;
  static constexpr std::size_t size = std::size_t{1} << IndexBits;
  static constexpr std::size_t bytes = size * sizeof(std::int16_t);

  explicit HistoryTable(bool is_used) : sums_(is_used ? size : 0) {}

  int operator[](std::uint32_t index) const { return sums_[index % size]; }

  /// Sums near the limit move less, so old results fade and nothing overflows.
  void add(std::uint32_t index, int bonus) {
    std::int16_t& sum = sums_[index % size];
    sum = static_cast<std::int16_t>(sum + bonus - sum * std::abs(bonus) / limit);
  }

  void clear() { std::ranges::fill(sums_, 0); }

 private:
  std::vector<std::int16_t> sums_;
};

/// The mover at a node, and the keys of the two moves that led to it.
struct MoveContext {
  Player mover;
  std::uint16_t last;
  std::uint16_t before_last;

  // Fibonacci hashing.
  std::uint32_t hash_of_last() const { return (2U * last + mover + 1) * 0x9E3779B1 >> 15; }
  std::uint32_t hash_of_both() const {
    return (hash_of_last() << 15 ^ before_last) * 0x9E3779B1 >> 15;
  }
};

/// The history heuristic: which quiet moves have caused cut-offs lately. Continuation history also
/// counts them as replies to the last move.
class MoveHistory {
 public:
  using Table = HistoryTable<17>;

  explicit MoveHistory(bool with_continuations)
      : with_continuations_(with_continuations), continuations_(with_continuations) {}

  bool has_continuations() const { return with_continuations_; }

  int of(const MoveContext& context, std::uint16_t key) const {
    const int plain = moves_[2 * key + context.mover];
    if (!with_continuations_) return plain;
    return (plain + continuations_[context.hash_of_last() + key]) * 3 / 4;
  }

  /// What a cut-off at this depth adds. Continuations are many, so they must learn from shallow
  /// nodes too.
  int bonus_for(int depth) const {
    return std::min(with_continuations_ ? 200 * depth - 100 : 24 * depth * depth, Table::limit / 4);
  }

  void add(const MoveContext& context, std::uint16_t key, int bonus) {
    moves_.add(2 * key + context.mover, bonus);
    if (with_continuations_) continuations_.add(context.hash_of_last() + key, 2 * bonus);
  }

  void clear() {
    moves_.clear();
    continuations_.clear();
  }

 private:
  bool with_continuations_;
  Table moves_{true};
  Table continuations_;
};

/// Correction history: by how much searches have lately exceeded the evaluation, after the same
/// move and after the same two. No part of a position is known to matter in every game, so it is
/// indexed by moves alone.
class CorrectionHistory {
 public:
  using Table = HistoryTable<16>;

  /// `unit` is a typical error of the evaluation. With 0 the history is off.
  explicit CorrectionHistory(Score unit)
      : unit_(std::min(unit, max_evaluation)), errors_(unit > 0) {}

  bool is_used() const { return unit_ > 0; }

  Score correction(const MoveContext& context) const {
    if (!is_used()) return 0;
    const std::int64_t sum = errors_[context.hash_of_last()] + errors_[context.hash_of_both()];
    return static_cast<Score>(sum * unit_ / (Table::limit / 2));
  }

  /// `error` is a search's score less the corrected evaluation.
  void add(const MoveContext& context, std::int64_t error, int depth) {
    constexpr int most = Table::limit / 4;
    const auto bonus =
        static_cast<int>(std::clamp<std::int64_t>(128 * error * depth / unit_, -most, most));
    errors_.add(context.hash_of_last(), bonus);
    errors_.add(context.hash_of_both(), bonus);
  }

  void clear() { errors_.clear(); }

 private:
  Score unit_;
  Table errors_;
};

/// A win or a loss stays as it is, and an estimate stays an estimate.
constexpr Score corrected(Score score, Score correction) {
  if (correction == 0 || is_decisive(score)) return score;
  return std::clamp(score + correction, -max_evaluation, max_evaluation);
}

}  // namespace games::detail
