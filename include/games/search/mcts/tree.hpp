#pragma once

// The tree of Monte Carlo tree search: UCT, with MCTS-Solver to back up proved results, and tree
// reuse between moves.

#include <algorithm>
#include <bit>
#include <cmath>
#include <cstdint>
#include <span>
#include <tuple>
#include <utility>
#include <vector>

#include <games/core/memory.hpp>
#include <games/search/scores.hpp>

namespace games::detail {

template <class Move>
struct MctsNode {
  /// Larger in magnitude than any UCB1 value, so that proved wins rank first and proved losses
  /// last.
  static constexpr float decisive = 1000;

  /// The mean result for the player who moved here, from -1 to 1; beyond that once it is proved.
  float mean = 0;
  // The two factors of UCB1's exploration term, cached so that selection needs no square root.
  float visit_factor = 0;        ///< 1 / sqrt(visits)
  float exploration_factor = 0;  ///< exploration * sqrt(log(visits))
  std::uint32_t visits = 0;
  std::uint32_t first_child = 0;  ///< Children are contiguous.
  std::uint16_t child_count = 0;
  std::uint16_t untried = 0;  ///< Children with no visit yet.
  bool proved = false;
  Move move{};

  void prove(int value, int distance) {
    proved = true;
    mean = static_cast<float>(value) * (2 * decisive - std::min<float>(distance, decisive));
    visit_factor = 0;
  }
  int proved_value() const { return (mean > 0) - (mean < 0); }
  int proved_distance() const { return static_cast<int>(2 * decisive - std::abs(mean)); }

  /// Proved wins are highest and proved losses lowest; between them, the most visited.
  std::tuple<float, std::uint32_t, float> rank() const { return {proved ? mean : 0, visits, mean}; }
};

/// One thread's tree, in one block of memory. When that is full the tree stops growing, and the
/// search goes on with the leaves that it has.
template <Game G, Evaluator<G> E>
class MctsTree {
 public:
  using State = typename G::State;
  using Move = typename G::Move;
  using Node = MctsNode<Move>;

  MctsTree(const G& game, E evaluator, std::size_t memory, float exploration, int rollout_moves)
      : game_(game),
        evaluator_(std::move(evaluator)),
        // A fifth is kept back for the copy that `compact` makes.
        capacity_(std::min<std::size_t>(memory / 5 * 4 / sizeof(Node), UINT32_MAX)),
        exploration_(exploration),
        rollout_moves_(rollout_moves) {}

  const Node& root() const { return nodes()[root_]; }
  std::span<Node> children(const Node& node) const {
    return {nodes() + node.first_child, node.child_count};
  }

  /// Reuses the subtree that `played` leads to, if the tree has it; or else starts a new tree.
  void set_root(const History<G>& history, const std::optional<std::vector<Move>>& played,
                std::uint64_t seed) {
    state_ = history.state();
    repetition_history_ = history.repetition_history();
    random_ = Random(seed);
    if (played && reuse_subtree(*played)) {
      if (size_ > capacity_ / 2) compact();
      return;
    }
    // The root's moves are always kept, however little memory is allowed.
    const std::size_t min_capacity = count_moves(game_, state_) + 1;
    if (size_ == 0 || capacity_ < min_capacity) {
      block_ = ZeroedBlock(std::max(capacity_, min_capacity) * sizeof(Node));
      capacity_ = std::max(capacity_, min_capacity);
    }
    root_ = 0;
    size_ = 1;
    nodes()[0] = {.visits = 1};
    expand(nodes()[0], state_);
  }

  /// One iteration: selection, expansion, rollout and backpropagation.
  void simulate(int max_depth) {
    State state = state_;
    Node* node = &nodes()[root_];
    path_.clear();
    path_.push_back({node, game_.to_move(state)});
    while (!node->proved && node->visits > 0 && std::ssize(path_) <= max_depth &&
           (node->child_count > 0 || expand(*node, state))) {
      const Player mover = game_.to_move(state);
      node = select(*node);
      const State next = game_.after(state, node->move);
      if constexpr (LoopingGame<G>) repetition_history_.push(game_, state, node->move, next);
      state = next;
      path_.push_back({node, mover});
    }

    const Player mover = path_.back().mover;
    if (!node->proved && node->visits == 0) prove_if_finished(*node, state, mover);
    if constexpr (LoopingGame<G>) {
      for (std::size_t i = 1; i < path_.size(); ++i) repetition_history_.pop();
    }
    back_up(node->proved ? node->proved_value() : roll_out(state, mover));
  }

 private:
  struct Step {
    Node* node;
    Player mover;  ///< Who moved to the node; at the root, who is to move.
  };

  Node* nodes() const { return block_.template as<Node>(); }

  bool reuse_subtree(const std::vector<Move>& played) {
    if (size_ == 0) return false;
    Node* node = &nodes()[root_];
    for (const Move move : played) {
      const auto next = children(*node);
      const auto found = std::ranges::find(next, move, &Node::move);
      if (found == next.end()) return false;
      node = &*found;
    }
    root_ = node - nodes();
    // The root is scored for the player to move, and the other nodes for whoever moved to them.
    node->proved = false;
    node->mean = 0;
    return node->child_count > 0;
  }

  /// Copies the top of the root's subtree to a new block, breadth first, and frees the rest.
  void compact() {
    ZeroedBlock new_block(capacity_ * sizeof(Node));
    Node* copy = new_block.as<Node>();
    const std::size_t max_nodes = std::min<std::size_t>(capacity_ / 4, 1 << 18);
    copy[0] = root();
    size_ = 1;
    for (std::size_t i = 0; i < size_; ++i) {
      if (i > 0 && size_ + copy[i].child_count > max_nodes) copy[i].child_count = 0;
      std::ranges::copy(children(copy[i]), copy + size_);
      copy[i].first_child = static_cast<std::uint32_t>(size_);
      size_ += copy[i].child_count;
    }
    block_ = std::move(new_block);
    root_ = 0;
  }

  /// Adds the children in the game's order of moves. False if they do not fit.
  bool expand(Node& node, const State& state) {
    Node* first = nodes() + size_;
    const std::size_t max_nodes = std::min<std::size_t>(capacity_ - size_, UINT16_MAX);
    std::size_t count = 0;
    bool fits = true;
    game_.for_each_move(state, [&](Move move) {
      if (count == max_nodes) return fits = false;
      first[count++] = {.move = move};
      return true;
    });
    if (!fits) return false;
    node.first_child = static_cast<std::uint32_t>(size_);
    node.child_count = node.untried = static_cast<std::uint16_t>(count);
    size_ += count;
    return true;
  }

  /// UCT selection: each child once, in random order, and then by UCB1.
  Node* select(Node& parent) {
    if (parent.untried > 0) {
      Node* const first = nodes() + parent.first_child;
      std::size_t index = random_.below(parent.child_count);
      while (first[index].visits > 0) index = index + 1 < parent.child_count ? index + 1 : 0;
      --parent.untried;
      return first + index;
    }
    Node* best = nullptr;
    float highest = -4 * Node::decisive;
    for (Node& child : children(parent)) {
      const float ucb = child.mean + parent.exploration_factor * child.visit_factor;
      best = ucb > highest ? &child : best;
      highest = std::max(highest, ucb);
    }
    return best;
  }

  void prove_if_finished(Node& node, const State& state, Player mover) const {
    if (is_over(game_, state)) {
      node.prove(final_value(game_, state, mover), 1);
    } else if (LoopingGame<G> && repetition_history_.drawn()) {
      node.prove(repetition_history_.draw_value(mover), 1);
    }
  }

  /// The result for `player` of a random playout, or a squashed evaluation if it is cut short.
  [[gnu::flatten]] float roll_out(State state, Player player) {
    Random random = random_;  // A local copy can stay in registers.
    for (int left = rollout_moves_; left > 0; --left) {
      const auto move = random_move(game_, state, random);
      if (!move) break;
      state = game_.after(state, *move);
    }
    random_ = random;
    if (is_over(game_, state)) return static_cast<float>(final_value(game_, state, player));
    const float advantage = static_cast<float>(evaluator_.evaluate(game_, state)) / piece_score;
    return (game_.to_move(state) == player ? advantage : -advantage) / (2 + std::abs(advantage));
  }

  /// `result` is for the player who made the last move of the path.
  void back_up(float result) {
    const Player last_mover = path_.back().mover;
    for (std::size_t i = path_.size(); i-- > 0;) {
      Node& node = *path_[i].node;
      ++node.visits;
      if (!node.proved && i + 1 < path_.size() && path_[i + 1].node->proved) {
        prove_from_children(node, path_[i].mover == path_[i + 1].mover, i > 0);
      }
      if (node.proved) continue;
      const float weight = 1 / static_cast<float>(node.visits);
      const float own_result = path_[i].mover == last_mover ? result : -result;
      node.mean += (own_result - node.mean) * weight;
      node.visit_factor = std::sqrt(weight);
      node.exploration_factor = exploration_ * std::sqrt(fast_log(static_cast<float>(node.visits)));
    }
  }

  /// Approximates the logarithm from a float's bit pattern. Unlike `std::log`, it gives the same
  /// result on every machine.
  static float fast_log(float number) {
    const auto bits = std::bit_cast<std::int32_t>(number);
    return static_cast<float>(bits - (127 << 23)) * (0.6931472F / (1 << 23));
  }

  /// MCTS-Solver: a node is proved by one winning move, or when all its moves are proved.
  void prove_from_children(Node& node, bool same_player, bool counts_a_move) const {
    const auto moves = children(node);
    const Node& best = *std::ranges::max_element(moves, {}, &Node::mean);
    const bool wins = best.proved && best.proved_value() > 0;
    if (wins || std::ranges::all_of(moves, &Node::proved)) {
      node.prove(same_player ? best.proved_value() : -best.proved_value(),
                 best.proved_distance() + counts_a_move);
    }
  }

  const G& game_;
  E evaluator_;
  ZeroedBlock block_;
  std::size_t capacity_;
  std::size_t size_ = 0;
  std::size_t root_ = 0;
  float exploration_;
  int rollout_moves_;
  State state_{};
  RepetitionHistory repetition_history_;
  Random random_{0};
  std::vector<Step> path_;
};

}  // namespace games::detail
