#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include <games/core/random.hpp>
#include <games/core/stop.hpp>

#include "battleship/puzzle/board.hpp"

namespace games::detail::battleship {

/// Finds layouts by backtracking with constraint propagation. It is quick where the clues are tight
/// or the sea has much room, but may take exponential time in between, so it has a budget.
class LayoutSearch {
 public:
  /// `nodes` is the budget of all calls together. Each layout found adds a little to it.
  LayoutSearch(const Clues& clues, std::int64_t nodes, Stop stop);

  /// Up to `limit` layouts that fit the clues and `assumed`; nothing if the budget ran out.
  std::optional<std::vector<Cells>> layouts(std::size_t limit, const Settled& assumed = {});

  /// Nodes visited so far.
  std::int64_t nodes() const { return nodes_; }

 private:
  struct Node;

  bool apply_sums(Board& board, const Cells& changed) const;
  bool apply_fleet(Node& node);
  bool apply_demand(Board& board) const;
  bool cross_off(Node& node, const Cells& ship) const;
  bool propagate(Node& node, Cells seen_open);
  void visit(Node node, const Cells& seen_open);
  void branch_on_cell(const Node& node, int cell);
  void branch_on_longest(Node node);
  bool done() const { return found_.size() >= limit_ || nodes_ > run_end_; }

  Givens givens_;
  std::optional<Board> start_;  // Nothing if the marks contradict each other.
  Cells shared_;                // Cells in two sums or more: the best to branch on.
  std::int64_t budget_;
  std::int64_t nodes_ = 0;
  std::int64_t run_end_ = 0;  // The value of `nodes_` past which the present run gives up.
  bool at_random_ = false;
  Random random_{0};
  Stop stop_;
  std::size_t limit_ = 0;
  std::vector<Cells> found_;
  PlacementsByLength places_;  // For the node that was propagated last.
};

}  // namespace games::detail::battleship
