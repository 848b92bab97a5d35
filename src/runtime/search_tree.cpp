#include <algorithm>

#include <games/core/text.hpp>
#include <games/search/scores.hpp>

#include "runtime/narration.hpp"
#include "runtime/tree_data.hpp"

namespace games {

std::optional<std::string> SearchNode::move() const {
  return index_ == 0 ? std::nullopt : std::optional(tree_->moves[tree_->nodes[index_].move]);
}

Player SearchNode::to_move() const { return tree_->nodes[index_].mover; }
double SearchNode::score() const { return tree_->nodes[index_].score; }
NodeKind SearchNode::kind() const { return tree_->nodes[index_].kind; }
double SearchNode::alpha() const { return tree_->nodes[index_].alpha; }
double SearchNode::beta() const { return tree_->nodes[index_].beta; }
std::uint64_t SearchNode::visits() const { return tree_->nodes[index_].visits; }
bool SearchNode::is_principal() const { return tree_->nodes[index_].is_principal; }
std::uint64_t SearchNode::size() const { return tree_->nodes[index_].size; }

ScoreBound SearchNode::bound() const {
  const detail::TreeData::Node& node = tree_->nodes[index_];
  const bool is_leaf = node.size == 1 && node.pruned_count == 0 && node.kind != NodeKind::table;
  if (is_leaf || (node.score > node.alpha && node.score < node.beta)) return ScoreBound::exact;
  return node.score >= node.beta ? ScoreBound::lower : ScoreBound::upper;
}

std::vector<SearchNode> SearchNode::children() const {
  std::vector<SearchNode> found;
  for (auto child = index_ + 1; child < index_ + size(); child += tree_->nodes[child].size) {
    found.push_back({tree_, child});
  }
  return found;
}

std::vector<std::string> SearchNode::pruned() const {
  const detail::TreeData::Node& node = tree_->nodes[index_];
  std::vector<std::string> moves(node.pruned_count);
  for (std::size_t i = 0; i < moves.size(); ++i) {
    moves[i] = tree_->moves[tree_->pruned[node.first_pruned + i]];
  }
  return moves;
}

std::vector<std::string> SearchTree::line() const {
  std::vector<std::string> moves;
  for (SearchNode node = root();;) {
    const std::vector<SearchNode> children = node.children();
    const auto next = std::ranges::find_if(children, &SearchNode::is_principal);
    if (next == children.end()) return moves;
    node = *next;
    moves.push_back(*node.move());
  }
}

std::uint64_t SearchTree::leaves() const { return data_->leaves; }
std::uint64_t SearchTree::cutoffs() const { return data_->cutoffs; }

std::string SearchTree::summary() const {
  using detail::counted;
  const std::string size = counted(nodes(), "node", "nodes");
  if (data_->is_tree_search) {
    return detail::concat("Tree search: ", counted(root().visits(), "simulation", "simulations"),
                          ", ", size);
  }
  const auto& [pruning, ordering, table, quiescence] = data_->methods;
  std::vector<std::string> extras;
  if (ordering) extras.emplace_back("ordering");
  if (table) extras.emplace_back("a table");
  if (quiescence) extras.emplace_back("quiescence");
  return detail::concat(pruning ? "Alpha-beta" : "Minimax", " to depth ", data_->depth,
                        extras.empty() ? "" : " with ", detail::join(extras, ", "), ": ", size,
                        ", ", counted(leaves(), "leaf", "leaves"), ", ",
                        counted(cutoffs(), "cut-off", "cut-offs"));
}

namespace detail {

TreeBuilder::TreeBuilder(const TraceSettings& settings, std::array<std::string, 2> player_names)
    : data_(
          std::make_shared<TreeData>(TreeData{settings.algorithm == Algorithm::mcts, settings.depth,
                                              settings.methods, std::move(player_names)})),
      memory_(std::min<std::uint64_t>(settings.memory, std::uint64_t{UINT32_MAX} * 4)) {
  if (settings.algorithm == Algorithm::random) {
    throw InvalidOption("only alphabeta, minimax and mcts can be traced");
  }
  if (settings.simulations == 0) throw InvalidOption("simulations must be 1 or more");
  if (settings.algorithm == Algorithm::minimax) data_->methods.pruning = false;
}

void TreeBuilder::open(const std::string& move, Player mover, double alpha, double beta) {
  const std::size_t bytes =
      data_->nodes.size() * sizeof(TreeData::Node) + data_->pruned.size() * sizeof(std::uint32_t);
  if (bytes > memory_) {
    throw TooLarge(concat("the tree has over ", with_commas(data_->nodes.size()),
                          " nodes, and does not fit in memory: trace less, or allow more"));
  }
  open_nodes_.push_back(static_cast<std::uint32_t>(data_->nodes.size()));
  data_->nodes.push_back(TreeData::Node{.alpha = alpha,
                                        .beta = beta,
                                        .move = number_of(move),
                                        .mover = static_cast<std::uint8_t>(mover)});
}

void TreeBuilder::set_kind(NodeKind kind) { data_->nodes[open_nodes_.back()].kind = kind; }
NodeKind TreeBuilder::kind() const { return data_->nodes[open_nodes_.back()].kind; }

void TreeBuilder::close(double score, std::uint64_t visits,
                        const std::vector<std::string>& pruned) {
  TreeData::Node& node = data_->nodes[open_nodes_.back()];
  node.score = score;
  node.visits = static_cast<std::uint32_t>(visits);
  node.size = static_cast<std::uint32_t>(data_->nodes.size() - open_nodes_.back());
  node.first_pruned = static_cast<std::uint32_t>(data_->pruned.size());
  node.pruned_count = static_cast<std::uint32_t>(pruned.size());
  for (const std::string& move : pruned) data_->pruned.push_back(number_of(move));
  data_->leaves += node.size == 1;
  data_->cutoffs += !pruned.empty();
  open_nodes_.pop_back();
}

SearchTree TreeBuilder::finish() && {
  // The principal variation follows the first child that has its parent's score. In tree search the
  // best child comes first.
  auto& nodes = data_->nodes;
  std::size_t parent = 0;
  nodes[parent].is_principal = true;
  for (std::size_t child = 1; child < parent + nodes[parent].size;) {
    nodes[child].is_principal = data_->is_tree_search || nodes[child].score == nodes[parent].score;
    if (nodes[child].is_principal) parent = child;
    child += nodes[child].is_principal ? 1 : nodes[child].size;
  }
  return SearchTree(std::move(data_));
}

std::uint32_t TreeBuilder::number_of(const std::string& move) {
  const auto [place, is_new] =
      data_->numbers.try_emplace(move, static_cast<std::uint32_t>(data_->moves.size()));
  if (is_new) data_->moves.push_back(move);
  return place->second;
}

}  // namespace detail

}  // namespace games
