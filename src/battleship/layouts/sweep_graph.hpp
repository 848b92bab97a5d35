#pragma once

// The sweep goes through the open cells in order, and at each either starts a ship or leaves
// water. All that matters of the cells behind is the frontier: which cells ahead are still open,
// and what each quota still needs. Frontiers are the nodes of a graph, and layouts are those of its
// paths that use up the fleet.

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include <games/core/stop.hpp>

#include "battleship/layouts/partial.hpp"

namespace games::detail::battleship {

/// The bytes that a count may still take.
class SweepBudget {
 public:
  explicit SweepBudget(std::size_t bytes) : left_(bytes) {}

  /// Thrown, and always caught, inside the library.
  struct Spent {};

  bool has(std::size_t bytes) const { return bytes <= left_; }
  void expect(std::size_t bytes) const {
    if (!has(bytes)) throw Spent{};
  }
  void take(std::size_t bytes) {
    expect(bytes);
    left_ -= bytes;
  }
  void give_back(std::size_t bytes) { left_ += bytes; }

 private:
  std::size_t left_;
};

/// Numbers the parts of a fleet in a mixed radix: a digit for each kind, which counts its ships
/// that are left. The longest ships are the highest digit.
struct Subfleets {
  Subfleets(const Partial& partial, SweepBudget& budget);

  int count = 1;
  std::vector<int> strides;  ///< By kind.
  /// By kind and subfleet: all ones if it has such a ship, or else zero.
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
    std::uint16_t move;  ///< Among those of the layer that it leaves.
  };

  /// The frontiers whose first open cell is the same.
  struct Layer {
    std::vector<Move> moves;
    std::vector<SubfleetRange> ranges;  ///< By node: bounds on the ships that may be left there.
    std::vector<std::uint32_t> first_edges{0};
    std::vector<Edge> edges;

    std::span<const Edge> edges_of(std::size_t node) const {
      return {edges.data() + first_edges[node], edges.data() + first_edges[node + 1]};
    }

    /// One for each subfleet in the range of each node.
    std::size_t counts() const {
      std::size_t sum = 0;
      for (const SubfleetRange range : ranges) sum += std::max(range.size(), 0);
      return sum;
    }
  };

  /// `count_bytes` is the size of the counts that are to be kept for the nodes.
  SweepGraph(const Partial& partial, std::size_t count_bytes, SweepBudget& budget,
             const Stop& stop);

  Subfleets subfleets;
  /// The first holds only the start. The last holds only the end, or nothing.
  std::vector<Layer> layers;
  std::size_t most_counts = 0;  ///< A bound on those of all layers.
};

/// The order in which a sweep takes the open cells: the one that promises the fewest frontiers.
struct SweepOrder {
  explicit SweepOrder(const Partial& partial);

  /// Line by line along the heading.
  SweepOrder(const Partial& partial, Direction direction);

  std::vector<int> cells;
  std::vector<double> widths;  ///< A rough guess at the frontiers before each cell.
  double frontiers = 0;        ///< Their sum.
  /// Of the quotas that the widest frontier cuts, the one that widens it most.
  const Sum* costliest = nullptr;
};

}  // namespace games::detail::battleship
