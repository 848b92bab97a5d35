#pragma once

// Play from a table of endings, under a match's draw rules, which the table knows nothing of.
//
// A quickest win never repeats a position. So only the positions that would draw the match the very
// next time matter, and they matter only if they lie nearer the end than we do. That is rare. When
// it happens a search finds the way round them, with the table's counts as lower bounds.
// Those are the two of `Ending`: the moves to the end, and the quiet moves before the next capture.

#include <algorithm>
#include <array>
#include <cstdint>
#include <limits>
#include <utility>
#include <vector>

#include <boost/unordered/unordered_flat_map.hpp>

#include <games/core/history.hpp>
#include <games/search/exact.hpp>
#include <games/search/expert.hpp>
#include <games/search/scores.hpp>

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
        captures_settle_(rules_.quiet_limit == 0 || rules_.quiet_limit > longest_quiet),
        state_(history.state()),
        random_(hash_of(consultation.seed, game.hash(state_), history.length())) {
    const auto& summaries = history.summaries();
    const int last_capture =
        std::max(0, static_cast<int>(history.length()) - repetition_history_.quiet_turns());
    for (int ply = summaries.back().last_drawing_ply; ply >= last_capture;
         ply = ply == 0 ? LineSummary::no_ply : summaries[ply - 1].last_drawing_ply) {
      avoid(history.state_stack()[ply]);
    }
  }

  /// To be called once. The game must not be over.
  BasicAnalysis<Move> advise() {
    std::vector<Choice> choices = weigh_choices(consultation_.all_moves);
    BasicAnalysis<Move> analysis{choices.front().move, score(choices.front())};
    if (consultation_.all_moves) {
      // A move that the draw rules made us pass over must not outscore the one we chose.
      for (const Choice& choice : choices) {
        analysis.scores.emplace_back(choice.move, std::min(score(choice), analysis.score));
      }
      sort_best_first(analysis.scores);
    }
    const std::size_t length = analysis.score == 0 ? drawn_line_length : longest_line;
    for (;; choices = weigh_choices(false)) {
      const Choice& choice = choices.front();
      analysis.line.push_back(choice.move);
      if (choice.ends_match || analysis.line.size() == length) break;
      play(choice);
    }
    analysis.depth = static_cast<int>(analysis.line.size());
    analysis.nodes = nodes_;
    return analysis;
  }

 private:
  static constexpr std::size_t drawn_line_length = 8;
  static constexpr std::size_t longest_line = 1000;
  static constexpr int unlimited = std::numeric_limits<int>::max() / 2;
  static constexpr std::uint64_t max_nodes = 4'000'000;
  static constexpr std::size_t max_remembered = 1 << 18;  // More would take long to rehash.
  static constexpr std::size_t bytes_a_memory = 64;

  struct Choice {
    Move move;
    State next;
    Ending ending;  ///< By the table, this move included.
    bool ends_match = false;
    int detour = 0;        ///< How many more quiet moves the way round repetitions takes, at least.
    bool certain = false;  ///< The detour is exact, or the move is drawn.
    bool spoiled = false;  ///< Won or lost by the table, but drawn by the match's rules.

    int value() const { return spoiled ? 0 : ending.value; }
  };

  /// The least counts among the positions won by one player that would draw if they came again.
  struct Nearest {
    int distance = unlimited;
    int quiet = unlimited;
  };

  /// Within how many quiet moves a position is known to be won, and not to be.
  struct Bounds {
    int too_few = -1;
    int enough = unlimited;
  };

  Player winner(const State& state, Ending ending) const {
    return ending.value > 0 ? game_.to_move(state) : opponent(game_.to_move(state));
  }

  /// Notes a position that would draw the match if it came again.
  void avoid(const State& state) {
    const Ending ending = ending_of_(state);
    if (ending.value == 0) return;
    Nearest& nearest = nearest_[winner(state, ending)];
    nearest = {std::min(nearest.distance, ending.distance), std::min(nearest.quiet, ending.quiet)};
    bounds_.clear();
  }

  void play(const Choice& choice) {
    if (!game_.is_quiet(state_, choice.move)) {
      bounds_.clear();
      nearest_ = {};
    }
    repetition_history_.push(game_, state_, choice.move, choice.next);
    state_ = choice.next;
    if (would_repeat(state_)) avoid(state_);
  }

  bool would_repeat(const State& state) const {
    return repetition_history_.would_draw(game_.hash(state));
  }

  int quiet_moves_left() const {
    return rules_.quiet_limit == 0 ? unlimited
                                   : rules_.quiet_limit - repetition_history_.quiet_turns();
  }

  /// Whether the winner's quickest way to the end meets no draw rule.
  bool is_clear(const Choice& choice) const {
    const bool quiet = game_.is_quiet(state_, choice.move);
    const int room = quiet_moves_left() + (quiet ? 0 : repetition_history_.quiet_turns() + 1);
    return choice.value() != 0 && choice.ending.distance <= room &&
           (!quiet ||
            choice.ending.distance - 1 <= nearest_[winner(state_, choice.ending)].distance);
  }

  bool is_clear_win(const Choice& choice) const { return choice.value() > 0 && is_clear(choice); }

  /// The search looks only as far as the next capture, and under a low quiet limit the winner may
  /// run out of moves after that.
  bool is_proved(const Choice& choice) const {
    return choice.ends_match || is_clear(choice) || (choice.certain && captures_settle_);
  }

  double score(const Choice& choice) const {
    const int distance = choice.ending.distance + choice.detour;
    return reported_score(is_proved(choice) ? proved_score(choice.value(), distance)
                                            : unproved_score(choice.value(), distance));
  }

  void count_node() {
    ++nodes_;
    if (nodes_ % 1024 == 0 && (nodes_ >= max_nodes || consultation_.limits.stop.requested())) {
      exhausted_ = true;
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
    const auto found = bounds_.find(key);
    Bounds bounds = found == bounds_.end() ? Bounds{} : found->second;
    if (moves >= bounds.enough) return true;
    if (moves <= bounds.too_few || exhausted_) return false;

    // The table's count of quiet moves is above 0, so no capture here wins for the winner or saves
    // the loser.
    const bool attacking = ending.value > 0;
    bool wins = !attacking;
    game_.for_each_move(state, [&](Move move) {
      if (game_.is_quiet(state, move))
        wins = wins_within(player, game_.after(state, move), moves - 1);
      return wins != attacking;
    });
    (wins ? bounds.enough : bounds.too_few) = moves;
    if (bounds_.size() < std::min(max_remembered, consultation_.memory / bytes_a_memory)) {
      bounds_[key] = bounds;
    }
    return wins;
  }

  Choice look_up(Move move) {
    count_node();
    const State next = game_.after(state_, move);
    const bool quiet = game_.is_quiet(state_, move);
    Choice choice{move, next, ending_of_move(game_, state_, move, next, ending_of_(next))};
    const bool over = games::is_over(game_, next);
    const bool draws = !over && quiet && (quiet_moves_left() <= 1 || would_repeat(next));
    choice.ends_match = over || draws;
    choice.spoiled = draws && choice.ending.value != 0;
    choice.certain = !quiet || choice.ends_match || choice.ending.value == 0;
    return choice;
  }

  /// Tries the choice's detour, and lengthens it if it is too short.
  void test_detour(Choice& choice) {
    const int moves = choice.ending.quiet + choice.detour;
    // The last quiet move may reach the limit only if it ends the game.
    const bool capture_follows = choice.ending.distance > choice.ending.quiet;
    if (moves + capture_follows > std::min<int>(quiet_moves_left(), longest_line)) {
      choice.certain = choice.spoiled = true;
    } else if (wins_within(winner(state_, choice.ending), choice.next, moves - 1)) {
      choice.certain = true;
    } else if (!exhausted_) {
      ++choice.detour;
    }
  }

  /// Short wins come first, so unless `all` are wanted the first one found ends the search.
  void find_detours(std::vector<Choice>& choices, bool all) {
    for (int moves = 0; !std::ranges::all_of(choices, &Choice::certain); ++moves) {
      bool won = false;
      for (Choice& choice : choices) {
        const int length = choice.ending.quiet + choice.detour;
        if (!choice.certain && length == moves) test_detour(choice);
        won = won || (choice.certain && choice.value() > 0 && length <= moves);
      }
      if ((won && !all) || (exhausted_ && moves > static_cast<int>(longest_line))) return;
    }
  }

  /// The replies that lose.
  int count_pitfalls(const Choice& choice) const {
    if (choice.ends_match || game_.to_move(choice.next) == game_.to_move(state_)) return 0;
    int count = 0;
    game_.for_each_move(choice.next, [&](Move reply) {
      const State next = game_.after(choice.next, reply);
      const Ending ending = ending_of_move(game_, choice.next, reply, next, ending_of_(next));
      count += ending.value < 0 && !would_repeat(next);
      return true;
    });
    return count;
  }

  /// Higher is better. In a win, the next capture comes before the end.
  std::array<int, 5> merit_under_rules(const Choice& choice) const {
    const int distance = choice.ending.distance + choice.detour;
    const int quiet = choice.ending.quiet + choice.detour;
    if (choice.value() > 0) return {1, is_proved(choice), choice.certain, -quiet, -distance};
    if (choice.value() < 0) return {-1, !is_proved(choice), distance, quiet};
    // A spoiled win may yet be helped along, and a spoiled loss is the last resort.
    const int hope = choice.ends_match ? 0 : choice.ending.value;
    return {0, hope, static_cast<int>(taken(game_, state_, choice.move)),
            hope > 0 ? -choice.ending.quiet : 0, count_pitfalls(choice)};
  }

  /// Every move, with the best in front.
  std::vector<Choice> weigh_choices(bool all) {
    std::vector<Choice> choices;
    game_.for_each_move(state_, [&](Move move) { return choices.push_back(look_up(move)), true; });
    random_.shuffle(choices);
    const auto bring_forward = [&](const auto& key) {
      std::iter_swap(choices.begin(), std::ranges::max_element(choices, {}, key));
    };
    bring_forward([&](const Choice& choice) {
      return std::pair(merit(choice.ending.exact()), is_clear_win(choice));
    });
    const bool clear = is_clear_win(choices.front());
    if (!clear || all) find_detours(choices, all);
    if (!clear) bring_forward([&](const Choice& choice) { return merit_under_rules(choice); });
    return choices;
  }

  const G& game_;
  const Consultation& consultation_;
  EndingOf ending_of_;
  RepetitionHistory repetition_history_;
  DrawRules rules_;
  bool captures_settle_;  ///< Whatever is won after a capture is won under the quiet limit too.
  State state_;
  Random random_;
  std::array<Nearest, 2> nearest_{};  ///< By winner.
  boost::unordered_flat_map<std::uint64_t, Bounds> bounds_;
  std::uint64_t nodes_ = 0;
  bool exhausted_ = false;
};

}  // namespace games::detail
