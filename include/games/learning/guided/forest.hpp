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

/// Raises `InvalidOption` or `TooLarge` for settings that no search could keep.
void check_guided_settings(const GuidedSettings& settings);

/// The settings, with the limits and the seed in place of their own.
GuidedSettings within_limits(GuidedSettings settings, const Limits& limits, std::uint64_t seed);

/// PUCT search trees, as in AlphaZero, that share a network. Leaves wait in a queue to be evaluated
/// in one batch, and a virtual loss on each sends later simulations elsewhere. A derived class
/// supplies the game.
class Forest {
 public:
  Forest(const Forest&) = delete;
  Forest& operator=(const Forest&) = delete;
  virtual ~Forest();

  /// Searches every root that was added, and ends their use. A stop ends it early, but each root is
  /// at least evaluated.
  std::vector<GuidedAnalysis> search(const Stop& stop);

  /// For the first root of the last search: each legal action, with the mean of its results for the
  /// mover. One that was never tried has the root's own value.
  std::vector<std::pair<int, float>> action_values() const;

  /// How many positions fill a query.
  std::size_t capacity() const;

 protected:
  /// A game with secrets gets a tree for each of several determinizations, or guesses.
  Forest(const Shapes& shapes, Network network, const GuidedSettings& settings, bool has_secrets);

  /// Takes one tree from its root to a leaf: `step_down` while `can_step_down`, and then `score`
  /// for a finished game or `enqueue`. False if it has to wait for the queue.
  virtual bool simulate(std::size_t tree) = 0;

  /// The index of a new tree.
  std::size_t add_tree();
  int trees_per_position() const { return trees_per_position_; }
  Random& random() { return random_; }

  bool can_step_down() const { return here().child_count > 0; }
  bool is_waiting() const { return here().waiting; }

  /// Moves to the most promising child, and returns its action.
  int step_down(Player mover);

  /// Zeroed rows for the leaf, to be filled before `enqueue`.
  std::span<std::int8_t> leaf_planes();
  std::span<std::uint64_t> leaf_actions();
  void enqueue(Player mover);
  void score(Player player, float value);

 private:
  struct Node {
    float total = 0;  ///< Of the results for the player who moved here; at the root, who is to.
    float prior = 0;
    float estimate = 0;  ///< The network's value, for the player to move here.
    int visits = 0;
    int action = no_action;
    std::uint32_t first_child = 0;  ///< Children lie side by side.
    int child_count = 0;
    bool waiting = false;
  };

  using Tree = std::vector<Node>;

  struct Step {
    std::uint32_t node;
    Player mover;
  };

  struct Leaf {
    std::size_t tree;
    std::size_t path_begin;  ///< In `steps_`.
    std::size_t path_end;
    Player mover;
  };

  const Node& here() const { return trees_[tree_][steps_.back().node]; }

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

  std::size_t tree_ = 0;  ///< The simulation under way is in this tree,
  std::size_t path_ = 0;  ///< and its steps start here.
  std::vector<Step> steps_;
  std::vector<Leaf> queue_;
  std::vector<std::int8_t> observations_;
  std::vector<std::uint64_t> legal_;
  std::vector<float> priors_;
  std::vector<float> values_;
};

}  // namespace games::detail
