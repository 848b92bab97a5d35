#include "search/long_proof/job_tree.hpp"

#include <algorithm>
#include <limits>

#include <games/core/error.hpp>

namespace games::detail {

namespace {

constexpr std::uint64_t first_job_budget = 1 << 12;

/// For an idle worker, a claim is split once it has had this part of a full job.
constexpr std::uint64_t early_split_divisor = 16;

}  // namespace

JobTree::Node& JobTree::node_of(const Claim& claim) {
  auto& [key, node] = *nodes_.try_emplace(claim).first;
  node.claim = &key;
  return node;
}

void JobTree::load(const ClaimReport& report) {
  Node& node = node_of(report.claim);
  node.spent += std::min(report.positions, job_size_ - node.spent);
  if (is_settled(node.status)) {
    if (!is_settled(report.status) || report.status == node.status) return;
    throw ParseError("this claim has been both proved and disproved");
  }
  node.status = std::max(node.status, report.status);
  node.move = report.move;
}

std::optional<bool> JobTree::holds(const Claim& claim) const {
  const auto found = nodes_.find(claim);
  if (found == nodes_.end() || !is_settled(found->second.status)) return std::nullopt;
  return found->second.status == ClaimStatus::proved;
}

bool JobTree::is_needed(const Claim& claim) const {
  const Node& node = nodes_.at(claim);
  return node.updated == last_update_ && !is_settled(node.status);
}

void JobTree::set_status(Node& node, ClaimStatus status, std::string move) {
  node.status = status;
  node.move = std::move(move);
  on_report_({*node.claim, status, node.move});
}

bool JobTree::update(const std::vector<Claim>& roots) {
  last_update_ = ++pass_;
  roots_.clear();
  for (const Claim& claim : roots) roots_.push_back(&node_of(claim));
  for (Node* root : roots_) update_node(*root);
  return std::ranges::none_of(roots_, [](const Node* root) { return is_settled(root->status); });
}

void JobTree::update_node(Node& node) {
  if (std::exchange(node.updated, last_update_) == last_update_) return;
  if (node.status == ClaimStatus::open && node.spent >= job_size_) {
    set_status(node, ClaimStatus::split);
  }
  if (node.status != ClaimStatus::split) return;
  if (node.edges.empty()) list_edges(node);
  for (const Edge& edge : node.edges) update_node(*edge.node);
  back_up(node);
}

void JobTree::list_edges(Node& node) {
  ClaimSplit split = splitter_.split(*node.claim);
  node.prover_moves = split.prover_moves;
  node.is_ordered = split.is_ordered;
  for (ClaimReport& branch : split.branches) {
    Node& child = node_of(branch.claim);
    if (is_settled(branch.status)) child.status = branch.status;
    node.edges.push_back({std::move(branch.move), &child});
  }
  if (node.edges.size() != 1) return;
  // The only branch is the same problem, so it takes over from the node.
  Node& only = *node.edges.front().node;
  only.spent = std::max(only.spent, std::exchange(node.spent, job_size_));
}

void JobTree::back_up(Node& node) {
  const ClaimStatus wanted = settled_as(node.prover_moves);
  const auto movers = node.prover_moves ? &Node::to_prove : &Node::to_disprove;
  const auto opponents = node.prover_moves ? &Node::to_disprove : &Node::to_prove;
  node.*movers = std::numeric_limits<double>::max();
  node.*opponents = 0;
  for (const auto& [move, child] : node.edges) {
    if (child->status == wanted) return set_status(node, wanted, move);
    if (is_settled(child->status)) continue;
    node.*movers = std::min(node.*movers, child->*movers);
    node.*opponents += child->*opponents;
  }
  if (node.*opponents == 0) set_status(node, settled_as(!node.prover_moves));
}

// Ordered branches are searched depth first, and a later one waits until the first has failed
// (Young Brothers Wait). Others are chosen by their proof numbers.
JobTree::Node* JobTree::find_job(Node& node, bool may_speculate) {
  if (is_settled(node.status) || std::exchange(node.visited, pass_) == pass_) return nullptr;
  std::vector<Node*> children;
  for (const Edge& edge : node.edges) {
    if (!is_settled(edge.node->status)) children.push_back(edge.node);
  }
  // Once a branch has failed, probably all will, and the node's own job would only repeat theirs.
  const bool has_failure = children.size() < node.edges.size();
  if (node.root == nullptr && node.spent < job_size_ && !has_failure) return &node;
  if (!node.is_ordered) {
    std::ranges::stable_sort(children, {},
                             node.prover_moves ? &Node::to_prove : &Node::to_disprove);
  }
  for (Node* child : children) {
    if (Node* job = find_job(*child, may_speculate)) return job;
    if (!may_speculate && !has_failure) break;
  }
  return nullptr;
}

void JobTree::split_running_node() {
  const auto found = std::ranges::find_if(running_, [&](const Node* node) {
    return node->status == ClaimStatus::open && is_needed(*node->claim) &&
           node->spent > job_size_ / early_split_divisor;
  });
  if (found != running_.end()) set_status(**found, ClaimStatus::split);
}

std::optional<ClaimReport> JobTree::start_job() {
  // Any root may be the hard one, so they get equal shares.
  std::vector<Node*> roots = roots_;
  std::ranges::stable_sort(roots, {}, &Node::effort);
  for (const bool may_speculate : {false, true}) {
    ++pass_;
    for (Node* root : roots) {
      Node* const node = find_job(*root, may_speculate);
      if (node == nullptr) continue;
      node->root = root;
      ++root->effort.first;
      running_.push_back(node);
      // A root's budget starts small and grows, so that a hard one cannot starve an easy one.
      const bool grows = node == root || node->spent > 0;
      const std::uint64_t budget = grows ? std::max(first_job_budget, node->spent / 2) : job_size_;
      return ClaimReport{.claim = *node->claim,
                         .positions = std::min(budget, job_size_ - node->spent)};
    }
  }
  split_running_node();
  return std::nullopt;
}

void JobTree::finish(const ClaimReport& result) {
  Node& node = nodes_.at(result.claim);
  auto& [jobs, positions] = std::exchange(node.root, nullptr)->effort;
  --jobs;
  positions += result.positions;
  std::erase(running_, &node);
  load(result);
  if (result.positions > 0 || is_settled(result.status)) on_report_(result);
}

}  // namespace games::detail
