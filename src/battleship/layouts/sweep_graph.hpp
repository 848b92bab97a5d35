#pragma once

// The sweep is frontier dynamic programming, also called the transfer-matrix method. It visits the
// open cells in order, and at each either starts a ship or leaves water. The cells behind matter
// only through the frontier: which cells ahead are still open, and what each sum still needs.
// Frontiers are the nodes of a directed acyclic graph, and layouts are the paths through it that
// use the whole fleet.

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include <games/core/stop.hpp>

#include "battleship/layouts/partial_layout.hpp"

namespace games::detail::battleship {

/// The bytes that a count may still take.
class MemoryBudget {
 public:
  explicit MemoryBudget(std::size_t bytes) : left_(bytes) {}

  /// `sweep_layouts` catches it.
  struct Exceeded {};

  bool has(std::size_t bytes) const { return bytes <= left_; }
  void expect(std::size_t bytes) const {
    if (!has(bytes)) throw Exceeded{};
  }
  void take(std::size_t bytes) {
    expect(bytes);
    left_ -= bytes;
  }
  void give_back(std::size_t bytes) { left_ += bytes; }

 private:
  std::size_t left_;
};

/// A subfleet is the set of ships that are still to be placed. Subfleets are numbered in a mixed
/// radix, with a digit for each kind that counts its ships. The longest ships are the highest
/// digit.
struct Subfleets {
  Subfleets(const PartialLayout& partial, MemoryBudget& budget);

  int count = 1;
  std::vector<int> strides;  ///< By kind.
  /// Masks, by kind and subfleet: all ones if the subfleet has such a ship, or else zero.
  std::vector<std::vector<std::int64_t>> has;
};

/// Subfleets from `begin` to just before `end`.
struct SubfleetRange {
  std::int32_t begin = 0;
  std::int32_t end = 0;

  int size() const { return end - begin; }
  bool empty() const { return end <= begin; }
};

struct SweepGraph {
  static constexpr int water = -1;

  struct Move {
    int kind = water;
    Cells ship{};
  };

  struct Edge {
    std::uint32_t node;
    std::uint16_t layer;
    std::uint16_t move;  ///< An index into the `moves` of the layer that it leaves.
  };

  /// The frontiers whose first open cell is the same.
  struct Layer {
    std::vector<Move> moves;
    std::vector<SubfleetRange> ranges;  ///< By node: the subfleets that may be left there.
    std::vector<std::uint32_t> first_edges{0};
    std::vector<Edge> edges;

    std::span<const Edge> edges_of(std::size_t node) const {
      return {edges.data() + first_edges[node], edges.data() + first_edges[node + 1]};
    }

    /// How many counts the layer needs: one for each subfleet in the range of each node.
    std::size_t counts() const {
      std::size_t sum = 0;
      for (const SubfleetRange range : ranges) sum += std::max(range.size(), 0);
      return sum;
    }
  };

  /// `count_bytes` is the size of the counts that are to be kept for the nodes.
  SweepGraph(const PartialLayout& partial, std::size_t count_bytes, MemoryBudget& budget,
             const Stop& stop);

  Subfleets subfleets;
  /// The first holds only the start node. The last holds only the end node, if a path reaches it.
  std::vector<Layer> layers;
  std::size_t most_counts = 0;  ///< An upper bound on the `counts` of all layers together.
};

/// The order in which a sweep visits the open cells: by rows or by columns, whichever is estimated
/// to have fewer frontiers.
struct SweepOrder {
  explicit SweepOrder(const PartialLayout& partial);

  /// By rows if the direction is horizontal, or else by columns.
  SweepOrder(const PartialLayout& partial, Direction direction);

  std::vector<int> cells;
  std::vector<double> widths;  ///< The estimated number of frontiers at each cell.
  double frontiers = 0;        ///< Their sum.
  /// The sum that adds most frontiers where they are most numerous: the one to split into cases.
  const Sum* costliest = nullptr;
};

}  // namespace games::detail::battleship
