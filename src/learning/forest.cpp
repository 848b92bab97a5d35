#include <algorithm>
#include <cmath>
#include <limits>
#include <numbers>
#include <tuple>
#include <utility>

#include <games/core/bits.hpp>
#include <games/core/text.hpp>
#include <games/learning/guided/forest.hpp>
#include <games/search/scores.hpp>

namespace games::detail {

namespace {

constexpr int max_simulations = 10'000'000;  // Below 2^24, so a float counts visits exactly.
constexpr int max_determinizations = 8;
constexpr int simulations_per_determinization = 8;
constexpr std::size_t max_nodes_copied = std::size_t{1} << 19;
constexpr std::size_t max_nodes_reserved = std::size_t{1} << 25;
constexpr std::size_t max_query_entries = std::size_t{1} << 24;

/// A gamma variate for a shape of at most 1, by Ahrens and Dieter's method.
double draw_gamma(double shape, Random& random) {
  const double bound = 1 + shape / std::numbers::e;
  while (true) {
    const double p = bound * random.unit();
    const double x = p <= 1 ? std::pow(p, 1 / shape) : -std::log((bound - p) / shape);
    if (random.unit() <= (p <= 1 ? std::exp(-x) : std::pow(x, shape - 1))) return x;
  }
}

}  // namespace

void check_guided_settings(const GuidedSettings& settings) {
  if (settings.simulations < 0) throw InvalidOption("simulations must be at least 0");
  if (settings.simulations > max_simulations) {
    throw TooLarge(concat("simulations must be at most ", max_simulations));
  }
  if (settings.batch_size < 1) throw InvalidOption("batch_size must be at least 1");
  if (!(settings.exploration >= 0 && settings.exploration <= 1000)) {
    throw InvalidOption("exploration must be from 0 to 1000");
  }
  if (!(settings.noise >= 0 && settings.noise <= 1)) {
    throw InvalidOption("noise must be from 0 to 1");
  }
  if (!(settings.seconds.value_or(1) > 0)) throw InvalidOption("seconds must be positive");
}

GuidedSettings with_limits(GuidedSettings settings, const Limits& limits, std::uint64_t seed) {
  check_limits(limits);
  if (limits.nodes || limits.seconds) {
    settings.simulations = static_cast<int>(
        std::min<std::uint64_t>(limits.nodes.value_or(max_simulations), max_simulations));
    settings.seconds = limits.seconds;
  }
  settings.seed = seed;
  return settings;
}

Forest::Forest(const Shapes& shapes, Network network, const GuidedSettings& settings,
               bool has_secrets)
    : shapes_(shapes),
      network_(std::move(network)),
      settings_(settings),
      trees_per_position_(has_secrets
                              ? std::clamp(settings.simulations / simulations_per_determinization,
                                           1, max_determinizations)
                              : 1),
      batch_size_(std::min<std::size_t>(
          settings.batch_size,
          1 + max_query_entries / (shapes.observation_size() + shapes.actions))),
      random_(settings.seed) {
  check_guided_settings(settings);
  if (!network_) throw InvalidOption("a guided search needs a network");
}

Forest::~Forest() = default;

std::size_t Forest::capacity() const {
  return std::max<std::size_t>(1, batch_size_ / trees_per_position_);
}

std::size_t Forest::add_tree() {
  if (trees_in_use_ == trees_.size()) trees_.emplace_back();
  trees_[trees_in_use_].assign(1, Node{});
  return trees_in_use_++;
}

std::vector<GuidedAnalysis> Forest::search(const Stop& stop) {
  const Stop deadline = stop.after(settings_.seconds);
  const int share = static_cast<int>(std::max<std::size_t>(1, batch_size_ / trees_in_use_));
  for (bool growing = true; growing;) {
    growing = false;
    for (std::size_t tree = 0; tree < trees_in_use_; ++tree) {
      const int determinization = static_cast<int>(tree % trees_per_position_);
      const int done = trees_[tree][0].visits;
      // The first visit only evaluates the root.
      const int left = 1 + (settings_.simulations + determinization) / trees_per_position_ - done;
      // Selection cannot use the values of queued leaves, so a small tree may queue only a few.
      int quota = std::min({left, share, 1 + done / 4});
      growing = growing || quota > 0;
      while (quota > 0 && visit(tree)) --quota;
    }
    evaluate_queue();
    growing = growing && !deadline.requested();
  }
  std::vector<GuidedAnalysis> found;
  for (std::size_t first = 0; first < trees_in_use_; first += trees_per_position_) {
    found.push_back(summary(std::span(trees_).subspan(first, trees_per_position_)));
  }
  trees_in_use_ = 0;
  return found;
}

bool Forest::visit(std::size_t tree) {
  current_tree_ = tree;
  path_begin_ = steps_.size();
  steps_.push_back({0, 0});
  const bool reached = simulate(tree);
  if (queue_.empty() || queue_.back().path_begin != path_begin_) steps_.resize(path_begin_);
  if (queue_.size() == batch_size_) evaluate_queue();
  return reached;
}

int Forest::select_child(Player mover) {
  if (steps_.size() == path_begin_ + 1) steps_.back().mover = mover;
  const Tree& tree = trees_[current_tree_];
  const Node& parent = current_node();
  const float weight = settings_.exploration * std::sqrt(static_cast<float>(parent.visits));
  std::uint32_t best = parent.first_child;
  float highest = -std::numeric_limits<float>::infinity();
  for (std::uint32_t i = parent.first_child; i < parent.first_child + parent.child_count; ++i) {
    const auto visits = static_cast<float>(tree[i].visits);
    const float mean = visits > 0 ? tree[i].value_sum / visits : parent.estimate;
    const float bound = mean + weight * tree[i].prior / (1 + visits);
    best = bound > highest ? i : best;
    highest = std::max(highest, bound);
  }
  steps_.push_back({best, mover});
  return tree[best].action;
}

std::span<std::int8_t> Forest::leaf_planes() {
  observations_.resize((queue_.size() + 1) * shapes_.observation_size());
  return std::span(observations_).last(shapes_.observation_size());
}

std::span<std::uint64_t> Forest::leaf_legal_actions() {
  legal_.resize((queue_.size() + 1) * words_for(shapes_.actions));
  return std::span(legal_).last(words_for(shapes_.actions));
}

/// Counts the current simulation as a loss at each node of its path, until `back_up` corrects it.
void Forest::add_virtual_loss(Player mover) {
  if (steps_.size() == path_begin_ + 1) steps_.back().mover = mover;
  for (const Step& step : std::span(steps_).subspan(path_begin_)) {
    ++trees_[current_tree_][step.node].visits;
    trees_[current_tree_][step.node].value_sum -= 1;
  }
}

void Forest::enqueue(Player mover) {
  add_virtual_loss(mover);
  trees_[current_tree_][steps_.back().node].queued = true;
  queue_.push_back({current_tree_, path_begin_, steps_.size(), mover});
}

void Forest::back_up_terminal(Player player, float value) {
  add_virtual_loss(player);
  back_up({current_tree_, path_begin_, steps_.size(), player}, value);
}

void Forest::back_up(const Leaf& leaf, float value) {
  for (std::size_t i = leaf.path_begin; i < leaf.path_end; ++i) {
    trees_[leaf.tree][steps_[i].node].value_sum +=
        1 + (steps_[i].mover == leaf.mover ? value : -value);
  }
}

void Forest::evaluate_queue() {
  if (queue_.empty()) return;
  priors_.assign(queue_.size() * shapes_.actions, 0);
  values_.assign(queue_.size(), 0);
  network_({queue_.size(), shapes_, observations_, priors_, values_});
  for (std::size_t row = 0; row < queue_.size(); ++row) {
    if (!std::isfinite(values_[row])) {
      throw InvalidOption(concat("the network's values[", row, "] is not a finite number"));
    }
    values_[row] = std::clamp(values_[row], -1.0F, 1.0F);
    expand(queue_[row], row);
    back_up(queue_[row], values_[row]);
  }
  queue_.clear();
  steps_.clear();
  observations_.clear();
  legal_.clear();
}

void Forest::expand(const Leaf& leaf, std::size_t row) {
  Tree& tree = trees_[leaf.tree];
  const std::uint32_t node = steps_[leaf.path_end - 1].node;
  tree[node].queued = false;
  tree[node].estimate = values_[row];
  // While a vector doubles, it needs memory for three times its nodes. A tree at its limit stops
  // growing, and its leaves are evaluated again on each visit. The root is always expanded.
  const std::size_t max_nodes = std::min<std::size_t>(
      settings_.memory / (3 * sizeof(Node) * trees_.size()), std::numeric_limits<int>::max());
  if (node != 0 && tree.size() + shapes_.actions > max_nodes) return;
  // Reallocating a large vector would delay a stop, so reserve the full capacity at once.
  if (tree.size() > max_nodes_copied) {
    tree.reserve(std::min(max_nodes, max_nodes_reserved));
  }

  const std::size_t first = tree.size();
  double sum = 0;
  const std::size_t words = words_for(shapes_.actions);
  for (std::size_t word = 0; word < words; ++word) {
    for (std::uint64_t left = legal_[row * words + word]; left != 0;) {
      const int action = static_cast<int>(64 * word) + pop_lowest(left);
      const float prior = priors_[row * shapes_.actions + action];
      if (!std::isfinite(prior) || prior < 0) {
        throw InvalidOption(concat("the network's priors[", row, ", ", action,
                                   "] is negative or not finite: give probabilities, not logits"));
      }
      tree.push_back({.prior = prior, .action = action});
      sum += prior;
    }
  }
  const auto children = std::span(tree).subspan(first);
  for (Node& child : children) {
    child.prior =
        static_cast<float>(sum > 0 ? child.prior / sum : 1 / static_cast<double>(children.size()));
  }
  if (node == 0 && settings_.noise > 0) add_noise(children);
  tree[node].first_child = static_cast<std::uint32_t>(first);
  tree[node].child_count = static_cast<int>(children.size());
}

void Forest::add_noise(std::span<Node> children) {
  // Dirichlet noise with alpha = 10 / moves, so that about ten moves get most of it.
  const double shape = std::min(1.0, 10 / static_cast<double>(children.size()));
  std::vector<double> shares(children.size());
  double sum = std::numeric_limits<double>::min();
  for (double& share : shares) sum += share = draw_gamma(shape, random_);
  for (std::size_t i = 0; i < children.size(); ++i) {
    children[i].prior +=
        settings_.noise * (static_cast<float>(shares[i] / sum) - children[i].prior);
  }
}

/// Sums the statistics of the root and its children over the determinizations of one position. All
/// of those trees have the same root moves, in the same order.
Forest::Tree Forest::summed_roots(std::span<const Tree> trees) {
  Tree sums(1 + trees[0][0].child_count);
  for (const Tree& tree : trees) {
    for (std::size_t i = 0; i < sums.size(); ++i) {
      sums[i].visits += tree[i].visits;
      sums[i].value_sum += tree[i].value_sum;
      sums[i].prior += tree[i].prior;
      sums[i].action = tree[i].action;
    }
  }
  return sums;
}

std::vector<std::pair<int, float>> Forest::action_values() const {
  const Tree sums = summed_roots(std::span(trees_).first(trees_per_position_));
  std::vector<std::pair<int, float>> values;
  for (const Node& move : std::span(sums).subspan(1)) {
    const Node& tried = move.visits > 0 ? move : sums[0];
    values.emplace_back(
        move.action, std::clamp(tried.value_sum / static_cast<float>(tried.visits), -1.0F, 1.0F));
  }
  return values;
}

GuidedAnalysis Forest::summary(std::span<const Tree> trees) const {
  const Tree sums = summed_roots(trees);
  const auto moves = std::span(sums).subspan(1);
  const Node& best = *std::ranges::max_element(moves, {}, [](const Node& move) {
    return std::tuple(move.visits, move.value_sum, move.prior);
  });
  const float mean = sums[0].value_sum / static_cast<float>(sums[0].visits);
  GuidedAnalysis found{best.action, std::clamp(mean, -1.0F, 1.0F),
                       std::vector<int>(shapes_.actions)};
  for (const Node& move : moves) found.visits[move.action] = move.visits;
  return found;
}

}  // namespace games::detail
