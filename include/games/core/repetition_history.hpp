#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include <games/core/game.hpp>
#include <games/core/shared_stack.hpp>

namespace games::detail {

/// Repetition detection and the quiet-move counter (as in chess's fifty-move rule) for a line of
/// play: a stack of position hashes, indexed by a chained hash table. Matches, searches and batches
/// each keep one.
///
/// A search uses only `push` and `pop`. Code that keeps a whole game also calls `archive_if_long`
/// after each move, to keep look-ups and copies fast, and takes moves back with `undo`.
class RepetitionHistory {
 public:
  static constexpr int nowhere = -1;

  explicit RepetitionHistory(DrawRules rules = {}) : rules_(rules) {
    latest_in_bucket_.fill(nowhere);
  }

  const DrawRules& rules() const { return rules_; }

  /// How many positions are recent, and not in the archive. Indices count from the first of them.
  int size() const { return static_cast<int>(steps_.size()); }
  bool has_archive() const { return archive_.read() != nullptr; }

  std::uint64_t hash() const { return steps_.back().hash; }
  int quiet_turns() const { return steps_.back().quiet_turns; }
  void reserve(int more) { steps_.reserve(steps_.size() + more); }

  void push(std::uint64_t hash, int quiet_turns) {
    int& latest = latest_in_bucket_[hash % buckets];
    steps_.push_back({hash, latest, quiet_turns});
    latest = size() - 1;
  }

  /// Adds `next`, which `move` made from `state`.
  template <LoopingGame G>
  void push(const G& game, const typename G::State& state, typename G::Move move,
            const typename G::State& next) {
    const bool turn_ended = game.to_move(next) != game.to_move(state);
    push(game.hash(next), game.is_quiet(state, move) ? quiet_turns() + turn_ended : 0);
  }

  void pop() {
    latest_in_bucket_[steps_.back().hash % buckets] = steps_.back().earlier_in_bucket;
    steps_.pop_back();
  }

  void archive_if_long() {
    if (archive_.is_due(steps_.size())) [[unlikely]] {
      move_to_archive();
    }
  }

  void undo() {
    pop();
    if (steps_.empty() && has_archive()) restore_from_archive();
  }

  /// The index of the current position's previous occurrence among the recent ones, or `nowhere`.
  int earlier_occurrence() const { return find(hash(), steps_.back().earlier_in_bucket); }

  /// How many times the position has occurred. It is exact only if the rules count repetitions.
  int occurrences(std::uint64_t hash) const {
    int count = has_archive() ? archived_occurrences(hash) : 0;
    for (int at = find(hash, latest_in_bucket_[hash % buckets]); at != nowhere; ++count) {
      at = find(hash, steps_[at].earlier_in_bucket);
    }
    return count;
  }

  /// Whether the position would draw the match if it occurred once more.
  bool would_draw(std::uint64_t hash) const {
    return rules_.repetitions > 0 && occurrences(hash) + 1 >= rules_.repetitions;
  }

  bool drawn_by_repetition() const {
    return rules_.repetitions > 0 && occurrences(hash()) >= rules_.repetitions;
  }

  bool drawn_by_quiet() const {
    return rules_.quiet_limit > 0 && quiet_turns() >= rules_.quiet_limit;
  }

  /// A game that is over by its own rules is not drawn, whatever this says.
  bool drawn() const { return drawn_by_quiet() || drawn_by_repetition(); }

  /// What a game ended by the draw rules is worth to `player`: 1, 0 or -1.
  int draw_value(Player player) const {
    if (!rules_.awarded_to) return 0;
    return *rules_.awarded_to == player ? 1 : -1;
  }

 private:
  static constexpr std::uint64_t buckets = 256;

  struct Step {
    std::uint64_t hash;
    int earlier_in_bucket;
    int quiet_turns;
  };

  struct OlderSteps;

  /// The latest step with this hash, following the bucket's chain from `at`.
  int find(std::uint64_t hash, int at) const {
    while (at != nowhere && steps_[at].hash != hash) at = steps_[at].earlier_in_bucket;
    return at;
  }

  int archived_occurrences(std::uint64_t hash) const;
  void move_to_archive();
  void restore_from_archive();

  DrawRules rules_;
  std::vector<Step> steps_;
  Archive<OlderSteps> archive_;
  std::array<int, buckets> latest_in_bucket_{};
};

}  // namespace games::detail
