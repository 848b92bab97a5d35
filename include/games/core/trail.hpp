#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include <games/core/game.hpp>

namespace games::detail {

/// All that the draw rules need to know of a line of play: the hash of each position, and the run
/// of quiet turns that led to it. Matches, searches and batches each keep one.
class Trail {
 public:
  static constexpr int nowhere = -1;

  explicit Trail(DrawRules rules = {}) : rules_(rules) { latest_in_bucket_.fill(nowhere); }

  const DrawRules& rules() const { return rules_; }
  int size() const { return static_cast<int>(steps_.size()); }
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

  std::uint64_t hash() const { return steps_.back().hash; }

  /// Where the position at `index` last stood before, or `nowhere`.
  int earlier_occurrence(int index) const {
    int at = steps_[index].earlier_in_bucket;
    while (at != nowhere && steps_[at].hash != steps_[index].hash) {
      at = steps_[at].earlier_in_bucket;
    }
    return at;
  }

  bool drawn_by_repetition() const {
    int count = 0;
    for (int at = size() - 1; at != nowhere && count < rules_.repetitions; ++count) {
      at = earlier_occurrence(at);
    }
    return rules_.repetitions > 0 && count == rules_.repetitions;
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

  DrawRules rules_;
  std::vector<Step> steps_;
  std::array<int, buckets> latest_in_bucket_{};
};

}  // namespace games::detail
