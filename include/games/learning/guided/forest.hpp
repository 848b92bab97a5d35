#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <utility>
#include <vector>

#include <games/core/stop.hpp>
#include <games/learning/guided/settings.hpp>
#include <games/search/analysis.hpp>

namespace games::detail {

/// Raises `InvalidOption` or `TooLarge` if a setting is out of range.
void check_guided_settings(const GuidedSettings& settings);

/// Returns the settings, overridden by these limits and this seed.
GuidedSettings with_limits(GuidedSettings settings, const Limits& limits, std::uint64_t seed);

/// A set of PUCT search trees, as in AlphaZero, that share a network. Leaves are queued to be
/// evaluated in one batch, and a virtual loss steers later simulations away from each queued leaf.
/// A derived class supplies the game.
class Forest {
 public:
  Forest(const Forest&) = delete;
  Forest& operator=(const Forest&) = delete;
  virtual ~Forest();

  /// Searches every root that was added, and then releases the trees for reuse. A stop ends the
  /// search early, but not before each root has been evaluated.
  std::vector<GuidedAnalysis> search(const Stop& stop);

  /// Returns each legal action at the first root of the last search, with its mean value for the
  /// mover. An unvisited action gets the root's value.
  std::vector<std::pair<int, float>> action_values() const;

  /// How many positions can be searched together without exceeding the batch size.
  std::size_t capacity() const;

 protected:
  /// A game with secrets gets one tree for each of several determinizations.
  Forest(const Shapes& shapes, Network network, const GuidedSettings& settings, bool has_secrets);

  /// Runs one simulation: `select_child` while `is_expanded`, and then `back_up_terminal` if the
  /// game is over, or else `enqueue`. Returns false if the leaf is already in the queue.
  virtual bool simulate(std::size_t tree) = 0;

  /// Adds a tree, and returns its index.
  std::size_t add_tree();
  int trees_per_position() const { return trees_per_position_; }
  Random& random() { return random_; }

  bool is_expanded() const { return current_node().child_count > 0; }
  bool is_queued() const { return current_node().queued; }

  /// Descends to the child with the highest PUCT score, and returns its action.
  int select_child(Player mover);

  /// Zeroed rows for the leaf, to be filled before `enqueue`.
  std::span<std::int8_t> leaf_planes();
  std::span<std::uint64_t> leaf_legal_actions();
  void enqueue(Player mover);
  void back_up_terminal(Player player, float value);

 private:
  struct Node {
    /// The sum of the values, for the player who moved here; at the root, for the player to move.
    float value_sum = 0;
    float prior = 0;
    float estimate = 0;  ///< The network's value, for the player to move here.
    int visits = 0;
    int action = no_action;
    std::uint32_t first_child = 0;  ///< A node's children are contiguous.
    int child_count = 0;
    bool queued = false;
  };

  using Tree = std::vector<Node>;

  struct Step {
    std::uint32_t node;
    Player mover;
  };

  struct Leaf {
    std::size_t tree;
    std::size_t path_begin;  ///< An index into `steps_`.
    std::size_t path_end;
    Player mover;
  };

  const Node& current_node() const { return trees_[current_tree_][steps_.back().node]; }

  bool visit(std::size_t tree);
  void add_virtual_loss(Player mover);
  void evaluate_queue();
  void expand(const Leaf& leaf, std::size_t row);
  void add_noise(std::span<Node> children);
  void back_up(const Leaf& leaf, float value);
  static Tree summed_roots(std::span<const Tree> trees);
  GuidedAnalysis summary(std::span<const Tree> trees) const;

  Shapes shapes_;
  Network network_;
  GuidedSettings settings_;
  int trees_per_position_;
  std::size_t batch_size_;
  Random random_;
  std::vector<Tree> trees_;  ///< Only `trees_in_use_` are in use; the rest keep their memory.
  std::size_t trees_in_use_ = 0;

  std::size_t current_tree_ = 0;  ///< The tree of the current simulation.
  std::size_t path_begin_ = 0;    ///< Where the current simulation's path starts in `steps_`.
  std::vector<Step> steps_;
  std::vector<Leaf> queue_;
  std::vector<std::int8_t> observations_;
  std::vector<std::uint64_t> legal_;
  std::vector<float> priors_;
  std::vector<float> values_;
};

}  // namespace games::detail
