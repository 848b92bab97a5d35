#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <climits>
#include <utility>
#include <vector>

#include <games/search/alpha_beta/leaves.hpp>
#include <games/search/alpha_beta/ordering.hpp>
#include <games/search/alpha_beta/pruning.hpp>
#include <games/search/alpha_beta/transpositions.hpp>
#include <games/search/scores.hpp>

namespace games::detail {

/// One thread's search below the root. Scores are for the player to move, and change sign when
/// the mover changes, which is not at every move.
template <Game G, Evaluator<G> E>
class AlphaBetaWorker {
 public:
  using State = typename G::State;
  using Move = typename G::Move;

  static constexpr int max_ply = max_search_depth + 1;

  AlphaBetaWorker(const G& game, E evaluator, TranspositionTable& table, bool selective,
                  std::optional<int> capture_depth)
      : game_(game), table_(table), selective_(selective), leaves_(game, std::move(evaluator)) {
    if constexpr (requires { leaves_.expert().pruning(); }) pruning_ = leaves_.expert().pruning();
    capture_depth_ =
        capture_depth.value_or(selective ? pruning_.capture_depth : default_capture_depth);
  }

  /// Readies a search from the end of `trail`. An impartial one has no ambition.
  void begin(const Trail& trail, Player root_player, bool impartial, NodeClock clock) {
    leaves_.begin(trail.rules(), root_player, selective_, impartial ? 0 : pruning_.ambition);
    root_player_ = root_player;
    trail_ = trail;
    trail_.reserve(max_ply);
    root_index_ = trail.size() - 1;
    clock_ = std::move(clock);
  }

  void forget() {
    history_.clear();
    for (Frame& frame : frames_) frame.killers = {no_key, no_key};
  }

  const NodeClock& clock() const { return clock_; }
  const Pruning& pruning() const { return pruning_; }

  Score without_ambition(Score score) const { return leaves_.without_ambition(score); }

  /// The best play after the root move that was last searched with an open window.
  std::vector<Move> reply_line() const {
    return {frames_[1].line.begin(), frames_[1].line.begin() + frames_[1].line_length};
  }

  /// The move's score for its player, with `depth` moves to go after it.
  [[gnu::flatten, gnu::noinline]] Score search_move(const State& state, Move move, int depth,
                                                    int ply, Score alpha, Score beta) {
    const State next = game_.after(state, move);
    const bool same_mover = game_.to_move(next) == game_.to_move(state);
    if (selective_ && same_mover && is_forcing(game_, next)) ++depth;
    if constexpr (LoopingGame<G>) {
      trail_.push(game_, state, move, next);
      if (depth > 0) table_.prefetch(trail_.hash());
    }
    const Score score =
        search(next, depth, ply + 1, same_mover ? alpha : -beta, same_mover ? beta : -alpha);
    if constexpr (LoopingGame<G>) trail_.pop();
    return same_mover ? score : -score;
  }

 private:
  using Entry = TranspositionTable::Entry;

  static constexpr int independent = INT_MAX;
  static constexpr int no_key = -1;
  static constexpr int killer_priority =
      13'000;  ///< With history and an expert's, it fits 16 bits.

  struct Frame {
    MoveQueue<Move> queue;
    std::array<int, 2> killers = {no_key, no_key};
    std::array<Move, max_ply> line{};
    int line_length = 0;
  };

  /// A position whose moves are being tried.
  struct Node {
    const State& state;
    int depth;
    int ply;
    Score alpha;
    Score beta;
    bool may_gamble;
    int quiet_allowance = INT_MAX;
    Score best = -infinite;
    std::optional<Move> best_move{};
    int tried = 0;
    int quiets_tried = 0;
    std::array<std::uint16_t, 24> quiet_keys;  // Only the first `quiets_tried` are set.

    Node(const State& at, int depth_left, int from_root, Score low, Score high, bool gambles)
        : state(at),
          depth(depth_left),
          ply(from_root),
          alpha(low),
          beta(high),
          may_gamble(gambles) {}
  };

  Score search(const State& state, int depth, int ply, Score alpha, Score beta) {
    frames_[ply].line_length = 0;
    if (!clock_.tick()) return 0;
    if (const auto score = leaves_.known_score(state, ply)) return *score;
    if constexpr (LoopingGame<G>) {
      if (is_drawn()) return proved_score(trail_.draw_value(game_.to_move(state)), ply);
    }
    if (depth <= 0 || ply >= max_search_depth) {
      return leaves_.search_captures(state, capture_depth_, ply, alpha, beta, trail_, clock_);
    }
    return search_interior(state, depth, ply, alpha, beta);
  }

  [[gnu::flatten, gnu::noinline]] Score search_interior(const State& state, int depth, int ply,
                                                        Score alpha, Score beta) {
    const bool on_main_line = beta - alpha > 1;
    const bool may_gamble = selective_ && !is_forcing(game_, state);
    const bool may_prune = may_gamble && !on_main_line && !is_proved(beta);
    // This comes before the table, whose entry is still on its way from memory.
    if (may_prune && pruning_.surplus_margin > 0) {
      const Score estimate = leaves_.evaluate(state, trail_);
      if (estimate - pruning_.surplus_margin * depth >= beta) return estimate;
    }

    const std::uint64_t hash = hash_here(state);
    const std::optional<Entry> entry = HashedGame<G> ? table_.find(hash) : std::nullopt;
    if (entry && !on_main_line && is_usable(*entry, depth)) {
      const Score score = shifted(entry->score, -ply);
      if (score >= beta ? entry->is_lower : entry->is_upper) {
        if (entry->from_path) depends_on_ = 0;
        return score;
      }
    }

    Node node(state, depth, ply, alpha, beta, may_gamble);
    if (may_prune && pruning_.late_moves > 0)
      node.quiet_allowance = pruning_.late_moves * (1 + depth * depth) / 2;
    const int outer_dependence = std::exchange(depends_on_, independent);
    try_moves(node, entry && entry->has_move ? entry->move_key : no_key);
    if (HashedGame<G> && !clock_.expired()) remember(hash, node, alpha, entry);
    depends_on_ = std::min(depends_on_, outer_dependence);
    return node.best;
  }

  /// In stages, since an early cut-off saves making the later lists: the table's move, the
  /// captures, and the quiet moves. Moves are compared by their keys.
  void try_moves(Node& node, int remembered) {
    const State state = node.state;
    if constexpr (fits_key<Move>) {
      Move move{};
      const auto key = static_cast<std::uint16_t>(remembered);
      std::memcpy(static_cast<void*>(&move), &key, sizeof move);
      if (remembered != no_key && is_legal(game_, state, move) && !try_move(node, move)) return;
    }
    const auto is_new = [&](int key) { return !fits_key<Move> || key != remembered; };

    MoveQueue<Move>& queue = frames_[node.ply].queue;
    queue.fill([&](auto&& add) {
      for_each_capture(game_, state, [&](Move move) {
        return add(move, priority_of(leaves_.expert(), game_, state, move), is_new(key_of(move)));
      });
    });
    while (!queue.empty()) {
      if (!try_move(node, queue.pop_best())) return;
    }

    const Player mover = game_.to_move(state);
    const auto killers = frames_[node.ply].killers;
    queue.fill([&](auto&& add) {
      for_each_candidate(state, [&](Move move) {
        const std::uint16_t key = key_of(move);
        int priority = history_.of(mover, key) + priority_of(leaves_.expert(), game_, state, move);
        priority += killer_priority * ((key == killers[0]) + (key == killers[1]));
        if (!fits_key<Move> && key == remembered) priority = queue.top_priority;
        return add(move, priority, is_new(key) && !is_capture(game_, state, move));
      });
    });
    while (!queue.empty() && wants_quiet_move(node)) {
      if (!try_move(node, queue.pop_best())) return;
    }
  }

  /// Moves are never skipped while all those tried are lost: a proved loss must be true.
  static bool wants_quiet_move(const Node& node) {
    return node.quiets_tried < node.quiet_allowance || node.best < -max_evaluation;
  }

  /// False if the node needs no more moves.
  [[gnu::noinline]] bool try_move(Node& node, Move move) {
    const bool quiet = !is_capture(game_, node.state, move);
    const auto score_at = [&](int depth, Score beta) {
      return search_move(node.state, move, depth, node.ply, node.alpha, beta);
    };
    // After the first move, a narrow and perhaps shallower search tries to show that this is worse.
    const int cut = quiet && node.may_gamble ? reduction(node) : 0;
    Score score = infinite;
    if (cut > 0) score = score_at(node.depth - 1 - cut, node.alpha + 1);
    if (node.tried > 0 && score > node.alpha) score = score_at(node.depth - 1, node.alpha + 1);
    if (node.tried == 0 || (score > node.alpha && score < node.beta)) {
      score = score_at(node.depth - 1, node.beta);
    }
    if (clock_.expired()) return false;

    ++node.tried;
    node.best = std::max(node.best, score);
    if (score > node.alpha) {
      node.best_move = move;
      if (score >= node.beta) {
        if (quiet) reward(node, move);
        return false;
      }
      node.alpha = score;
      extend_line(node.ply, move);
    }
    if (quiet) {
      if (node.quiets_tried < std::ssize(node.quiet_keys)) {
        node.quiet_keys[node.quiets_tried] = key_of(move);
      }
      ++node.quiets_tried;
    }
    return true;
  }

  int reduction(const Node& node) const {
    if (node.depth < 2 || node.tried < 2) return 0;
    // Four times log2, near enough, and the same on every machine.
    const auto quarter_logs = [](unsigned n) {
      const int whole = std::bit_width(n) - 1;
      return 4 * whole + static_cast<int>((n << 2 >> whole) & 3);
    };
    const int cut =
        (pruning_.reduction * quarter_logs(node.depth) * quarter_logs(node.tried) + 800) / 1600;
    return std::min(cut - (node.beta - node.alpha > 1), node.depth - 1);
  }

  void reward(const Node& node, Move move) {
    auto& killers = frames_[node.ply].killers;
    if (key_of(move) != killers[0]) killers = {key_of(move), killers[0]};
    const Player mover = game_.to_move(node.state);
    const int bonus = std::min(24 * node.depth * node.depth, MoveHistory::limit / 4);
    history_.add(mover, key_of(move), bonus);
    for (int i = 0; i < std::min<int>(node.quiets_tried, node.quiet_keys.size()); ++i) {
      history_.add(mover, node.quiet_keys[i], -bonus);
    }
  }

  void extend_line(int ply, Move move) {
    Frame& frame = frames_[ply];
    const Frame& below = frames_[ply + 1];
    frame.line[0] = move;
    std::copy_n(below.line.begin(), below.line_length, frame.line.begin() + 1);
    frame.line_length = below.line_length + 1;
  }

  /// A selective search also takes a first repetition within itself for a draw: whoever could
  /// bring it about once can do so again.
  bool is_drawn() {
    const int here = trail_.size() - 1;
    if (trail_.drawn_by_quiet()) {
      depends_on_ = 0;
      return true;
    }
    const int earlier = trail_.earlier_occurrence(here);
    if (earlier == Trail::nowhere) return false;
    const bool is_cycle = selective_ && earlier >= root_index_ && !trail_.rules().awarded_to;
    if (!is_cycle && !trail_.drawn_by_repetition()) return false;
    depends_on_ = std::min(depends_on_, is_cycle ? earlier : 0);
    return true;
  }

  std::uint64_t hash_here([[maybe_unused]] const State& state) const {
    if constexpr (LoopingGame<G>) {
      return trail_.hash() ^ root_player_;  // Ambition makes a score depend on who asks.
    } else if constexpr (HashedGame<G>) {
      return game_.hash(state);
    } else {
      return 0;
    }
  }

  /// The table counts a win's distance from its own position, and the search from the root.
  static Score shifted(Score score, int ply) {
    if (!is_proved(score)) return score;
    return score > 0 ? score + ply : score - ply;
  }

  bool is_usable(const Entry& entry, int depth) const {
    // A full-width search must give minimax's value, which another depth or path might not.
    if (!selective_) return !LoopingGame<G> && entry.depth == depth;
    if constexpr (LoopingGame<G>) {
      const int limit = trail_.rules().quiet_limit;
      if (limit > 0 && trail_.quiet_turns() + entry.depth >= limit) return false;
      if (entry.from_path && !(pruning_.reuse_repetitions && table_.is_current(entry)))
        return false;
    }
    return entry.depth >= depth;
  }

  void remember(std::uint64_t hash, const Node& node, Score first_alpha,
                const std::optional<Entry>& old) {
    Entry entry = old.value_or(Entry{});
    entry.score = shifted(node.best, node.ply);
    entry.depth = static_cast<std::uint8_t>(node.depth);
    entry.is_lower = node.best > first_alpha;
    entry.is_upper = node.best < node.beta;
    // A bound that is better than a draw for the side that proves it has no need of one.
    const bool needs_draw = trail_.rules().awarded_to || (entry.is_lower && node.best <= 0) ||
                            (entry.is_upper && node.best >= 0);
    entry.from_path = depends_on_ < trail_.size() - 1 && needs_draw;
    if (node.best_move) {
      entry.has_move = true;
      entry.move_key = key_of(*node.best_move);
    }
    table_.store(hash, entry);
  }

  template <class Visit>
  void for_each_candidate(const State& state, Visit&& visit) const {
    if constexpr (requires { leaves_.expert().for_each_candidate(game_, state, visit); }) {
      if (selective_) return leaves_.expert().for_each_candidate(game_, state, visit);
    }
    game_.for_each_move(state, visit);
  }

  const G& game_;
  TranspositionTable& table_;
  bool selective_;
  Leaves<G, E> leaves_;
  int capture_depth_ = 0;
  Pruning pruning_;
  MoveHistory history_;
  std::vector<Frame> frames_ = std::vector<Frame>(max_ply + 1);
  Trail trail_;
  int root_index_ = 0;
  Player root_player_ = 0;
  /// The earliest position of the trail on which a draw in the current subtree rests.
  int depends_on_ = independent;
  NodeClock clock_{std::nullopt, Stop(), 1};
};

}  // namespace games::detail
