#pragma once

#include <algorithm>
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

  Leaves(const G& game, E evaluator) : game_(game), evaluator_(std::move(evaluator)) {}

  const E& expert() const { return evaluator_; }

  /// Only a selective search bends its estimates to avoid a draw.
  void begin(const DrawRules& rules, Player root_player, bool selective, Score ambition) {
    const bool minds_draws = LoopingGame<G> && selective && !rules.awarded_to;
    melt_per_turn_ =
        minds_draws && rules.quiet_limit > 0 ? 1.0F / static_cast<float>(rules.quiet_limit) : 0;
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
      const float spent = static_cast<float>(trail.quiet_turns()) * melt_per_turn_;
      score -= static_cast<Score>(static_cast<float>(score) * (spent * spent / 2));
    }
    return score;
  }

  /// Past the horizon the mover may stand still or capture. The position is not finished.
  Score search_captures(const State& state, int depth, int ply, Score alpha, Score beta,
                        const Trail& trail, NodeClock& clock) {
    const bool may_stand = depth <= 0 || !is_forcing(game_, state);
    const Score standing = may_stand ? evaluate(state, trail) : -infinite;
    if (standing >= beta || depth <= 0) return standing;
    return try_captures(state, std::min(depth, max_depth), ply, standing, alpha, beta, trail,
                        clock);
  }

 private:
  static constexpr int max_depth = 32;

  [[gnu::flatten, gnu::noinline]] Score try_captures(const State& state, int depth, int ply,
                                                     Score best, Score alpha, Score beta,
                                                     const Trail& trail, NodeClock& clock) {
    MoveQueue<Move>& queue = queues_[depth];
    queue.fill([&](auto&& add) {
      const auto enqueue = [&](Move move) {
        return add(move, priority_of(evaluator_, game_, state, move), true);
      };
      if (best == -infinite) {
        game_.for_each_move(state, enqueue);
      } else {
        for_each_capture(game_, state, enqueue);
      }
    });
    while (best < beta && !queue.empty() && clock.tick()) {
      const State next = game_.after(state, queue.pop_best());
      const bool same_mover = game_.to_move(next) == game_.to_move(state);
      const Score floor = std::max(alpha, best);
      const auto known = known_score(next, ply + 1);
      const Score score =
          known ? *known
                : search_captures(next, depth - 1, ply + 1, same_mover ? floor : -beta,
                                  same_mover ? beta : -floor, trail, clock);
      best = std::max(best, same_mover ? score : -score);
    }
    return best;
  }

  const G& game_;
  E evaluator_;
  std::vector<MoveQueue<Move>> queues_ = std::vector<MoveQueue<Move>>(max_depth + 1);
  Player root_player_ = 0;
  Score ambition_ = 0;
  float melt_per_turn_ = 0;
};

}  // namespace games::detail
