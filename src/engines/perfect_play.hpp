#pragma once

// Chooses moves from a tablebase under a match's draw rules, which the tablebase ignores.
//
// A shortest win never repeats a position. So the only positions to avoid are those that would draw
// the match on their next occurrence, and only if they are nearer the end than the current one. In
// that rare case an iterative-deepening search finds a way round them. It uses the table's distance
// to conversion (DTC, see `Ending`) as a lower bound, in the manner of IDA*.

#include <algorithm>
#include <array>
#include <cstdint>
#include <limits>
#include <utility>
#include <vector>

#include <games/core/history.hpp>
#include <games/search/exact.hpp>
#include <games/search/expert.hpp>
#include <games/search/scores.hpp>

#include "core/bounds_cache.hpp"
#include "search/ending.hpp"

namespace games::detail {

/// `ending_of(state)` must know every position that can follow the history, finished ones too. No
/// win that is left after a capture may need more than `longest_quiet` quiet moves in a row.
template <LoopingGame G, class EndingOf>
class PerfectPlay {
 public:
  using State = typename G::State;
  using Move = typename G::Move;

  PerfectPlay(const G& game, const History<G>& history, const Consultation& consultation,
              EndingOf ending_of, int longest_quiet)
      : game_(game),
        consultation_(consultation),
        ending_of_(ending_of),
        repetition_history_(history.repetition_history()),
        rules_(repetition_history_.rules()),
        limit_allows_later_wins_(rules_.quiet_limit == 0 || rules_.quiet_limit > longest_quiet),
        state_(history.state()),
        random_(hash_of(consultation.seed, game.hash(state_), history.length())) {
    const auto& summaries = history.summaries();
    const int last_capture =
        std::max(0, static_cast<int>(history.length()) - repetition_history_.quiet_turns());
    for (int ply = summaries.back().last_drawing_ply; ply >= last_capture;
         ply = ply == 0 ? LineSummary::no_ply : summaries[ply - 1].last_drawing_ply) {
      note_repetition(history.state_stack()[ply]);
    }
  }

  /// To be called once. The game must not be over.
  BasicAnalysis<Move> advise() {
    std::vector<RootMove> candidates = evaluate_moves(consultation_.all_moves);
    BasicAnalysis<Move> analysis{candidates.front().move, score(candidates.front())};
    if (const RootMove& best = candidates.front(); best.ending.value == 0 || is_proved(best)) {
      analysis.proved = best.value();
    }
    if (consultation_.all_moves) {
      // A move that was rejected because of the draw rules must not outscore the chosen one.
      for (const RootMove& candidate : candidates) {
        analysis.scores.emplace_back(candidate.move, std::min(score(candidate), analysis.score));
      }
      sort_best_first(analysis.scores);
    }
    const std::size_t length = analysis.score == 0 ? drawn_line_length : max_line_length;
    for (;; candidates = evaluate_moves(false)) {
      const RootMove& candidate = candidates.front();
      analysis.line.push_back(candidate.move);
      if (candidate.ends_match || analysis.line.size() == length) break;
      play(candidate);
    }
    analysis.depth = static_cast<int>(analysis.line.size());
    analysis.nodes = nodes_;
    return analysis;
  }

 private:
  static constexpr std::size_t drawn_line_length = 8;
  static constexpr std::size_t max_line_length = 1000;
  static constexpr int unlimited = std::numeric_limits<int>::max() / 2;
  static constexpr BoundsCache::Bounds no_bounds{.too_few = -1, .enough = unlimited};
  static constexpr std::uint64_t max_nodes = 4'000'000;
  static constexpr std::size_t max_cache_entries = 1 << 18;  // More would be slow to rehash.
  static constexpr std::size_t bytes_per_cache_entry = 64;

  struct RootMove {
    Move move;
    State next;
    Ending ending;  ///< From the table, with this move counted.
    bool ends_match = false;
    int extra_moves = 0;       ///< A lower bound on the quiet moves added by avoiding repetitions.
    bool is_resolved = false;  ///< `extra_moves` is exact, or the move draws.
    bool drawn_by_rule = false;  ///< Won or lost by the table, but drawn by the match's rules.

    int value() const { return drawn_by_rule ? 0 : ending.value; }
  };

  /// The smallest DTM and DTC among one player's won positions that would draw if they occurred
  /// again.
  struct NearestRepetition {
    int distance = unlimited;
    int quiet = unlimited;
  };

  Player winner(const State& state, Ending ending) const {
    return ending.value > 0 ? game_.to_move(state) : opponent(game_.to_move(state));
  }

  /// Notes a position that would draw the match if it occurred again.
  void note_repetition(const State& state) {
    const Ending ending = ending_of_(state);
    if (ending.value == 0) return;
    NearestRepetition& nearest = nearest_[winner(state, ending)];
    nearest = {std::min(nearest.distance, ending.distance), std::min(nearest.quiet, ending.quiet)};
    bounds_.clear();
  }

  void play(const RootMove& candidate) {
    if (!game_.is_quiet(state_, candidate.move)) {
      bounds_.clear();
      nearest_ = {};
    }
    repetition_history_.push(game_, state_, candidate.move, candidate.next);
    state_ = candidate.next;
    if (would_repeat(state_)) note_repetition(state_);
  }

  bool would_repeat(const State& state) const {
    return repetition_history_.would_draw(game_.hash(state));
  }

  int quiet_moves_left() const {
    return rules_.quiet_limit == 0 ? unlimited
                                   : rules_.quiet_limit - repetition_history_.quiet_turns();
  }

  /// Whether the winner's shortest line is certain to trigger no draw rule.
  bool avoids_draw_rules(const RootMove& candidate) const {
    const bool quiet = game_.is_quiet(state_, candidate.move);
    const int moves_allowed =
        quiet_moves_left() + (quiet ? 0 : repetition_history_.quiet_turns() + 1);
    return candidate.value() != 0 && candidate.ending.distance <= moves_allowed &&
           (!quiet ||
            candidate.ending.distance - 1 <= nearest_[winner(state_, candidate.ending)].distance);
  }

  bool is_unobstructed_win(const RootMove& candidate) const {
    return candidate.value() > 0 && avoids_draw_rules(candidate);
  }

  /// The search looks only as far as the next capture, and under a low quiet limit the winner may
  /// run out of moves after that.
  bool is_proved(const RootMove& candidate) const {
    return candidate.ends_match || avoids_draw_rules(candidate) ||
           (candidate.is_resolved && limit_allows_later_wins_);
  }

  double score(const RootMove& candidate) const {
    const int distance = candidate.ending.distance + candidate.extra_moves;
    return reported_score(is_proved(candidate) ? proved_score(candidate.value(), distance)
                                               : unproved_score(candidate.value(), distance));
  }

  void count_node() {
    ++nodes_;
    if (nodes_ % 1024 == 0 && (nodes_ >= max_nodes || consultation_.limits.stop.requested())) {
      out_of_budget_ = true;
    }
  }

  /// Whether `player` can force a winning capture, or the end, within so many quiet moves.
  bool wins_within(Player player, const State& state, int moves) {
    count_node();
    const Ending ending = ending_of_(state);
    if (ending.value == 0 || winner(state, ending) != player || ending.quiet > moves) return false;
    if (would_repeat(state)) return false;
    if (ending.quiet <= nearest_[player].quiet) return true;
    const std::uint64_t key = game_.hash(state);
    auto bounds = bounds_.find(key).value_or(no_bounds);
    if (moves >= bounds.enough) return true;
    if (moves <= bounds.too_few || out_of_budget_) return false;

    // The DTC is above 0, so no capture here wins for the winner or saves the loser.
    const bool attacking = ending.value > 0;
    bool wins = !attacking;
    game_.for_each_move(state, [&](Move move) {
      if (game_.is_quiet(state, move))
        wins = wins_within(player, game_.after(state, move), moves - 1);
      return wins != attacking;
    });
    (wins ? bounds.enough : bounds.too_few) = moves;
    if (bounds_.size() <
        std::min(max_cache_entries, consultation_.memory / bytes_per_cache_entry)) {
      bounds_.store(key, bounds);
    }
    return wins;
  }

  RootMove look_up(Move move) {
    count_node();
    const State next = game_.after(state_, move);
    const bool quiet = game_.is_quiet(state_, move);
    RootMove candidate{move, next, ending_of_move(game_, state_, move, next, ending_of_(next))};
    const bool over = games::is_over(game_, next);
    const bool draws = !over && quiet && (quiet_moves_left() <= 1 || would_repeat(next));
    candidate.ends_match = over || draws;
    candidate.drawn_by_rule = draws && candidate.ending.value != 0;
    candidate.is_resolved = !quiet || candidate.ends_match || candidate.ending.value == 0;
    return candidate;
  }

  /// One iteration: tests whether `extra_moves` is enough, and increases it if not.
  void deepen(RootMove& candidate) {
    const int moves = candidate.ending.quiet + candidate.extra_moves;
    // The last quiet move may reach the limit only if it ends the game.
    const bool capture_follows = candidate.ending.distance > candidate.ending.quiet;
    if (moves + capture_follows > std::min<int>(quiet_moves_left(), max_line_length)) {
      candidate.is_resolved = candidate.drawn_by_rule = true;
    } else if (wins_within(winner(state_, candidate.ending), candidate.next, moves - 1)) {
      candidate.is_resolved = true;
    } else if (!out_of_budget_) {
      ++candidate.extra_moves;
    }
  }

  /// Iterative deepening. It finds the shortest win first, and stops there unless `all` is set.
  void search_around_draws(std::vector<RootMove>& candidates, bool all) {
    for (int moves = 0; !std::ranges::all_of(candidates, &RootMove::is_resolved); ++moves) {
      bool won = false;
      for (RootMove& candidate : candidates) {
        const int length = candidate.ending.quiet + candidate.extra_moves;
        if (!candidate.is_resolved && length == moves) deepen(candidate);
        won = won || (candidate.is_resolved && candidate.value() > 0 && length <= moves);
      }
      if ((won && !all) || (out_of_budget_ && moves > static_cast<int>(max_line_length))) return;
    }
  }

  int count_losing_replies(const RootMove& candidate) const {
    if (candidate.ends_match || game_.to_move(candidate.next) == game_.to_move(state_)) return 0;
    int count = 0;
    game_.for_each_move(candidate.next, [&](Move reply) {
      const State next = game_.after(candidate.next, reply);
      const Ending ending = ending_of_move(game_, candidate.next, reply, next, ending_of_(next));
      count += ending.value < 0 && !would_repeat(next);
      return true;
    });
    return count;
  }

  /// Higher is better. Wins are ranked by DTC, and then by DTM.
  std::array<int, 5> rank_under_draw_rules(const RootMove& candidate) const {
    const int distance = candidate.ending.distance + candidate.extra_moves;
    const int quiet = candidate.ending.quiet + candidate.extra_moves;
    if (candidate.value() > 0)
      return {1, is_proved(candidate), candidate.is_resolved, -quiet, -distance};
    if (candidate.value() < 0) return {-1, !is_proved(candidate), distance, quiet};
    // Among draws, prefer a table win, which an error may yet revive. A table loss comes last.
    const int table_value = candidate.ends_match ? 0 : candidate.ending.value;
    return {0, table_value, static_cast<int>(taken(game_, state_, candidate.move)),
            table_value > 0 ? -candidate.ending.quiet : 0, count_losing_replies(candidate)};
  }

  /// Every move, with the best one first.
  std::vector<RootMove> evaluate_moves(bool all) {
    std::vector<RootMove> candidates;
    game_.for_each_move(state_,
                        [&](Move move) { return candidates.push_back(look_up(move)), true; });
    random_.shuffle(candidates);
    const auto move_best_to_front = [&](const auto& key) {
      std::iter_swap(candidates.begin(), std::ranges::max_element(candidates, {}, key));
    };
    move_best_to_front([&](const RootMove& candidate) {
      return std::pair(preference(candidate.ending.exact()), is_unobstructed_win(candidate));
    });
    const bool unobstructed = is_unobstructed_win(candidates.front());
    if (!unobstructed || all) search_around_draws(candidates, all);
    if (!unobstructed)
      move_best_to_front(
          [&](const RootMove& candidate) { return rank_under_draw_rules(candidate); });
    return candidates;
  }

  const G& game_;
  const Consultation& consultation_;
  EndingOf ending_of_;
  RepetitionHistory repetition_history_;
  DrawRules rules_;
  bool limit_allows_later_wins_;  ///< No win after a capture can exceed the quiet limit.
  State state_;
  Random random_;
  std::array<NearestRepetition, 2> nearest_{};  ///< By winner.
  BoundsCache bounds_;  ///< What the search has proved about DTCs under the draw rules.
  std::uint64_t nodes_ = 0;
  bool out_of_budget_ = false;
};

}  // namespace games::detail
