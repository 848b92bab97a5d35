#pragma once

#include <algorithm>
#include <climits>
#include <cstdint>
#include <optional>
#include <utility>
#include <vector>

#include <games/search/alpha_beta/ordering.hpp>
#include <games/search/scores.hpp>

namespace games::detail {

/// The scores at the edge of one thread's search: what is known, what is estimated, and what is
/// left of an estimate once the captures have been played out.
template <Game G, Evaluator<G> E>
class Leaves {
 public:
  using State = typename G::State;
  using Move = typename G::Move;

  /// The depth and the width of the captures are as in `Pruning`.
  Leaves(const G& game, E evaluator, int capture_depth, int capture_width)
      : game_(game),
        evaluator_(std::move(evaluator)),
        capture_width_(capture_width),
        queues_(std::clamp(capture_depth, 0, 31)) {}

  const E& expert() const { return evaluator_; }

  /// Only a selective search bends its estimates to avoid a draw.
  void begin(const DrawRules& rules, Player root_player, bool selective, Score ambition) {
    const bool minds_draws = LoopingGame<G> && selective && !rules.awarded_to;
    melt_per_turn_ = minds_draws && rules.quiet_limit > 0 ? whole / rules.quiet_limit : 0;
    ambition_ = minds_draws ? ambition : 0;
    root_player_ = root_player;
  }

  /// A score at the root, as a bystander would give it.
  Score without_ambition(Score score) const {
    return score == 0 || is_proved(score) ? score : score - ambition_;
  }

  std::optional<Score> known_score(const State& state, int ply) const {
    if (is_over(game_, state)) {
      return proved_score(final_value(game_, state, game_.to_move(state)), ply);
    }
    if constexpr (Oracle<E, G>) {
      if (!worth_probing(evaluator_)) return std::nullopt;
      if (const auto exact = evaluator_.probe(game_, state)) {
        return proved_score(exact->value, ply + exact->distance.value_or(unknown_distance));
      }
    }
    return std::nullopt;
  }

  Score evaluate(const State& state, [[maybe_unused]] const Trail& trail) {
    Score score = evaluator_.evaluate(game_, state);
    if constexpr (LoopingGame<G>) {
      score += game_.to_move(state) == root_player_ ? ambition_ : -ambition_;
      // A lead melts as the quiet limit nears, so the leader looks for captures.
      const std::int64_t spent = trail.quiet_turns() * melt_per_turn_;
      score -= static_cast<Score>(score * (spent * spent / whole / 2) / whole);
    }
    return score;
  }

  /// Past the horizon the mover may stand still or capture. The position is not finished.
  Score search_captures(const State& state, int ply, Score alpha, Score beta, const Trail& trail,
                        NodeClock& clock, int followed = 0) {
    const bool at_end = followed == std::ssize(queues_);
    const Score standing = at_end || !is_forcing(game_, state) ? evaluate(state, trail) : -infinite;
    if (standing >= beta || at_end) return standing;
    return try_captures(state, ply, standing, alpha, beta, trail, clock, followed);
  }

 private:
  static constexpr std::int64_t whole = 1 << 16;  ///< Fractions are of this.

  [[gnu::flatten, gnu::noinline]] Score try_captures(const State& state, int ply, Score best,
                                                     Score alpha, Score beta, const Trail& trail,
                                                     NodeClock& clock, int followed) {
    const bool is_forced = best == -infinite;
    MoveQueue<Move>& queue = queues_[followed];
    queue.fill([&](auto&& add) {
      const auto enqueue = [&](Move move) {
        return add(move, priority_of(evaluator_, game_, state, move), true);
      };
      if (is_forced) {
        game_.for_each_move(state, enqueue);
      } else {
        for_each_capture(game_, state, enqueue);
      }
    });
    int allowance =
        capture_width_ == 0 || is_forced ? INT_MAX : std::max(1, capture_width_ >> followed);
    while (best < beta && !queue.empty() && allowance-- > 0 && clock.tick()) {
      const State next = game_.after(state, queue.pop_best());
      const bool same_mover = game_.to_move(next) == game_.to_move(state);
      const Score floor = std::max(alpha, best);
      const auto known = known_score(next, ply + 1);
      const Score score =
          known ? *known
                : search_captures(next, ply + 1, same_mover ? floor : -beta,
                                  same_mover ? beta : -floor, trail, clock, followed + 1);
      best = std::max(best, same_mover ? score : -score);
    }
    return best;
  }

  const G& game_;
  E evaluator_;
  int capture_width_;
  std::vector<MoveQueue<Move>> queues_;  ///< One for each capture that may be followed.
  Player root_player_ = 0;
  Score ambition_ = 0;
  std::int64_t melt_per_turn_ = 0;
};

}  // namespace games::detail
