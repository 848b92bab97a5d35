#pragma once

// The top of a long proof: an AND/OR graph of claims, whose leaves are jobs. A claim that a job of
// the full size leaves open is split into the claims after each move.

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include <games/search/long_proof/job_solver.hpp>

#include "search/long_proof/proof_log.hpp"

namespace games::detail {

class JobTree {
 public:
  /// `on_report` hears of everything that `load` would need to rebuild the tree.
  JobTree(AnyJobSolver& splitter, std::uint64_t job_size, ReportListener on_report)
      : splitter_(splitter), job_size_(job_size), on_report_(std::move(on_report)) {}

  /// Takes a report from a log. Raises `ParseError` if it contradicts an earlier one.
  void load(const ClaimReport& report);

  /// Whether the claim holds, if that is known.
  std::optional<bool> holds(const Claim& claim) const;
  /// The move that settled the claim as its mover wants.
  const std::string& move_of(const Claim& claim) const { return nodes_.at(claim).move; }

  /// Sets the claims to work on, splits what is due, and backs results up. Returns whether all of
  /// these claims are still open. Call it before each `start_job`.
  bool update(const std::vector<Claim>& roots);

  /// The next job, whose `positions` are its budget; nothing if all are running. It then may
  /// split one of those, so that there is a job after the next `update`.
  std::optional<ClaimReport> start_job();
  void finish(const ClaimReport& result);

  /// Whether the last `update` found that a root still depends on the claim.
  bool is_needed(const Claim& claim) const;

 private:
  struct Node;
  struct Edge {
    std::string move;
    Node* node;
  };

  struct Node {
    const Claim* claim = nullptr;
    ClaimStatus status = ClaimStatus::open;
    std::string move;
    std::uint64_t spent = 0;  ///< The positions searched by its own jobs.
    Node* root = nullptr;     ///< While it is running, the root for which it was chosen.

    bool prover_moves = false;
    bool is_ordered = false;
    std::vector<Edge> edges;  ///< Listed by the first `update` that finds it split.

    /// The proof number and the disproof number.
    double to_prove = 1;
    double to_disprove = 1;
    std::uint64_t updated = 0;  ///< The `pass_` in which it was last updated.
    std::uint64_t visited = 0;  ///< The last `pass_` that looked for a job here.

    /// For a root, its running jobs and the positions that its finished ones have searched.
    std::pair<int, std::uint64_t> effort{};
  };

  Node& node_of(const Claim& claim);
  void set_status(Node& node, ClaimStatus status, std::string move = {});
  void update_node(Node& node);
  void list_edges(Node& node);
  void back_up(Node& node);
  Node* find_job(Node& node, bool may_speculate);
  void split_running_node();

  AnyJobSolver& splitter_;
  std::uint64_t job_size_;
  ReportListener on_report_;
  std::map<Claim, Node> nodes_;
  std::vector<Node*> roots_;
  std::vector<Node*> running_;
  std::uint64_t pass_ = 0;
  std::uint64_t last_update_ = 0;
};

}  // namespace games::detail
