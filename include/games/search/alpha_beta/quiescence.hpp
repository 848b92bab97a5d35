#pragma once

#include <algorithm>
#include <array>
#include <climits>
#include <cstdint>
#include <optional>
#include <utility>

#include <games/search/alpha_beta/observer.hpp>
#include <games/search/alpha_beta/ordering.hpp>
#include <games/search/bounded_scores.hpp>
#include <games/search/scores.hpp>

namespace games::detail {

/// One thread's quiescence search, and the scores at its leaves: final, probed or evaluated.
template <Game G, Evaluator<G> E, class Observer>
class Quiescence {
 public:
  using State = typename G::State;
  using Move = typename G::Move;

  /// The depth and the width are as in `Pruning`.
  Quiescence(const G& game, E evaluator, int capture_depth, int capture_width, Observer observer)
      : game_(game),
        observer_(observer),
        evaluator_(std::move(evaluator)),
        capture_width_(capture_width),
        capture_depth_(std::clamp(capture_depth, 0, max_capture_depth)) {}

  const E& expert() const { return evaluator_; }

  /// Only a selective search uses contempt and value bounds, or damps its evaluations.
  void begin(const History<G>& history, bool selective, Score contempt) {
    const DrawRules& rules = history.draw_rules();
    const bool minds_draws = LoopingGame<G> && selective && !rules.awarded_to;
    damping_per_turn_ = minds_draws && rules.quiet_limit > 0 ? whole / rules.quiet_limit : 0;
    contempt_ = minds_draws ? contempt : 0;
    root_player_ = game_.to_move(history.state());
    quiet_limit_ = rules.quiet_limit;
    uses_bounds_ = selective;
    awarded_to_ = rules.awarded_to;
    if constexpr (LoopingGame<G>) {
      may_repeat_ = history.summaries().back().last_drawing_ply != LineSummary::no_ply;
    }
  }

  /// A score at the root as it is reported, with the contempt taken out.
  Score without_contempt(Score score) const {
    return score == 0 || is_decisive(score) ? score : score - contempt_;
  }

  std::optional<Score> final_score(const State& state, int ply) const {
    if (!is_over(game_, state)) return std::nullopt;
    observer_.settle(NodeKind::finished);
    return proved_score(final_value(game_, state, game_.to_move(state)), ply);
  }

  /// What an oracle says of an unfinished position. Oracles know nothing of the draw rules.
  std::optional<Score> probed_score([[maybe_unused]] const State& state, [[maybe_unused]] int ply,
                                    [[maybe_unused]] int quiet_turns) const {
    if constexpr (Oracle<E, G>) {
      if (!worth_probing(evaluator_)) return std::nullopt;
      if (const auto exact = evaluator_.probe(game_, state))
        return score_of(*exact, ply, quiet_turns);
    }
    return std::nullopt;
  }

  /// A win or a loss that the expert's bounds promise, as the least that it is worth to the winner.
  std::optional<Score> decisive_bound(const State& state, int ply, int quiet_turns) const {
    if (!uses_bounds_) return std::nullopt;
    const ValueBounds bounds = bounds_of(evaluator_, game_, state);
    if (bounds.at_least.value > 0) return score_of(bounds.at_least, ply, quiet_turns);
    if (bounds.at_most.value < 0) return score_of(bounds.at_most, ply, quiet_turns);
    return std::nullopt;
  }

  /// Whether the score favours one side, and the bounds say that the other cannot lose.
  bool overstates(Score score, const State& state) const {
    if (!uses_bounds_) return false;
    // With a call in each branch, the compiler drops the work on the bound that is not used.
    return score < 0 ? draw_bounds(state).cannot_lose : draw_bounds(state).cannot_win;
  }

  /// Whether the bounds say that the player cannot lose.
  bool cannot_lose(Player player, const State& state) const {
    return uses_bounds_ &&
           draw_bounds_for(player, evaluator_, game_, state, awarded_to_).cannot_lose;
  }

  Score evaluate(const State& state, [[maybe_unused]] const RepetitionHistory& repetition_history) {
    Score score = evaluator_.evaluate(game_, state);
    if constexpr (LoopingGame<G>) {
      score += game_.to_move(state) == root_player_ ? contempt_ : -contempt_;
      // Evaluations shrink as the quiet limit nears, so the leader looks for captures.
      const std::int64_t spent = repetition_history.quiet_turns() * damping_per_turn_;
      score -= static_cast<Score>(score * (spent * spent / whole / 2) / whole);
    }
    if constexpr (has_value_bounds<E, G>) {
      const Score scaled = score < 0 ? -scaled_drawn_lead(-score) : scaled_drawn_lead(score);
      if (scaled != score && overstates(score, state)) return scaled;
    }
    return score;
  }

  /// The mover may stand pat or capture. The position is not finished.
  Score search(const State& state, int ply, Score alpha, Score beta,
               const RepetitionHistory& repetition_history, NodeCounter& counter,
               int followed = 0) {
    const bool at_end = followed == capture_depth_;
    const Score standing =
        at_end || !is_forcing(game_, state) ? evaluate(state, repetition_history) : -infinite;
    if (standing != -infinite) observer_.settle(NodeKind::evaluated);
    if (standing >= beta || at_end) return standing;
    return try_captures(state, ply, standing, alpha, beta, repetition_history, counter, followed);
  }

 private:
  static constexpr int max_capture_depth = 31;
  static constexpr std::int64_t whole = 1 << 16;  ///< Fractions are of this.

  [[gnu::always_inline]] DrawBounds draw_bounds(const State& state) const {
    return draw_bounds_for_mover(evaluator_, game_, state, awarded_to_);
  }

  /// Whether no draw rule can end the game before a result that an oracle gives.
  bool comes_before_any_draw(const Exact& exact, int quiet_turns) const {
    if (may_repeat_ && quiet_turns > 0) return false;
    return quiet_limit_ == 0 || (exact.distance && quiet_turns + *exact.distance <= quiet_limit_);
  }

  Score score_of(const Exact& exact, int ply, int quiet_turns) const {
    const int end = ply + exact.distance.value_or(unknown_distance);
    return comes_before_any_draw(exact, quiet_turns) ? proved_score(exact.value, end)
                                                     : unproved_score(exact.value, end);
  }

  [[gnu::flatten, gnu::noinline]] Score try_captures(const State& state, int ply, Score best,
                                                     Score alpha, Score beta,
                                                     const RepetitionHistory& repetition_history,
                                                     NodeCounter& counter, int followed) {
    const bool is_forced = best == -infinite;
    MoveQueue<Move>& queue = queues_[followed];
    queue.fill([&](auto&& add) {
      const auto enqueue = [&](Move move) {
        return add(move,
                   observer_.methods.ordering ? priority_of(evaluator_, game_, state, move) : 0,
                   true);
      };
      if (is_forced) {
        game_.for_each_move(state, enqueue);
      } else {
        for_each_capture(game_, state, enqueue);
      }
    });
    int allowance =
        capture_width_ == 0 || is_forced ? INT_MAX : std::max(1, capture_width_ >> followed);
    while (best < beta && !queue.empty() && allowance-- > 0 && counter.tick()) {
      const Move move = queue.pop_best();
      const State next = game_.after(state, move);
      const bool same_mover = game_.to_move(next) == game_.to_move(state);
      const Score floor = observer_.methods.pruning ? std::max(alpha, best) : -infinite;
      observer_.enter(state, move, next, floor, beta);
      auto known = final_score(next, ply + 1);
      if (!known) known = probed_score(next, ply + 1, 0);
      const Score score =
          known ? *known
                : search(next, ply + 1, same_mover ? floor : -beta, same_mover ? beta : -floor,
                         repetition_history, counter, followed + 1);
      observer_.leave(same_mover ? score : -score);
      best = std::max(best, same_mover ? score : -score);
    }
    return best;
  }

  const G& game_;
  [[no_unique_address]] Observer observer_;
  E evaluator_;
  int capture_width_;
  int capture_depth_;
  std::array<MoveQueue<Move>, max_capture_depth> queues_;  ///< One for each capture in a row.
  Player root_player_ = 0;
  Score contempt_ = 0;
  std::int64_t damping_per_turn_ = 0;
  int quiet_limit_ = 0;
  bool uses_bounds_ = false;
  std::optional<Player> awarded_to_;
  bool may_repeat_ = false;  ///< Some earlier position is one repetition from a draw.
};

}  // namespace games::detail
