#pragma once

// Retrograde analysis of any game: build the graph of reachable positions, then work back from the
// terminal ones, breadth first. Positions that are never resolved are draws.

#include <cstddef>
#include <cstdint>
#include <limits>
#include <new>
#include <optional>
#include <utility>

#include <games/core/block_array.hpp>
#include <games/core/error.hpp>
#include <games/core/moves.hpp>
#include <games/search/exact.hpp>
#include <games/search/solution.hpp>

namespace games::detail {

/// The value of every position that can be reached from a root.
template <HashedGame G>
class Retrograde {
 public:
  using State = typename G::State;

  /// Raises `TooLarge` or `Stopped`.
  Retrograde(const G& game, const State& root, std::size_t memory, const Stop& stop)
      : game_(game), bytes_left_(memory), stop_(stop) {
    buckets_.push_back(none, bytes_left_);
    find_or_add(root);
    for (Index index = 0; index < nodes_.size(); ++index) expand(index);
    for (Index done = 0; done < queue_.size(); ++done) propagate_to_parents(nodes_[queue_[done]]);
  }

  std::size_t size() const { return nodes_.size(); }
  const State& state(std::size_t index) { return nodes_[static_cast<Index>(index)].state; }

  /// The state must be reachable.
  Exact value_of(const State& state) {
    const Node& node = nodes_[find_or_add(state)];
    return node.value == 0 ? Exact{} : Exact{node.value, node.distance};
  }

 private:
  using Index = std::uint32_t;
  static constexpr Index none = std::numeric_limits<Index>::max();
  static constexpr std::uint32_t work_between_checks = stop_interval<G>(1 << 11);

  struct Node {
    State state;
    Index next_in_bucket;
    Index last_edge = none;              ///< The head of the list of incoming edges.
    std::uint32_t unresolved_moves = 0;  ///< Moves not yet known to lose.
    int distance = 0;
    int value = 0;
  };

  struct Edge {
    Index parent;
    Index earlier_edge;
  };

  void count_work() {
    if (++work_ % work_between_checks == 0) stop_.check();
  }

  Index& bucket_of(const State& state) {
    return buckets_[static_cast<Index>(hash_of(game_.hash(state))) & (buckets_.size() - 1)];
  }

  Index find_or_add(const State& state) {
    Index& bucket = bucket_of(state);
    for (Index index = bucket; index != none; index = nodes_[index].next_in_bucket) {
      if (nodes_[index].state == state) return index;
    }
    if (heap_bytes_of(state) > bytes_left_) throw TooLarge("the positions do not fit in memory");
    bytes_left_ -= heap_bytes_of(state);
    nodes_.push_back({state, bucket}, bytes_left_);
    bucket = nodes_.size() - 1;
    if (nodes_.size() > buckets_.size()) rehash();
    return nodes_.size() - 1;
  }

  void rehash() {
    for (Index index = 0, count = buckets_.size(); index < count; ++index, count_work()) {
      buckets_[index] = none;
      buckets_.push_back(none, bytes_left_);
    }
    for (Index index = 0; index < nodes_.size(); ++index, count_work()) {
      nodes_[index].next_in_bucket = std::exchange(bucket_of(nodes_[index].state), index);
    }
  }

  void expand(Index index) {
    Node& node = nodes_[index];
    game_.for_each_move(node.state, [&](typename G::Move move) {
      Node& child = nodes_[find_or_add(game_.after(node.state, move))];
      edges_.push_back({index, child.last_edge}, bytes_left_);
      child.last_edge = edges_.size() - 1;
      ++node.unresolved_moves;
      count_work();
      return true;
    });
    if (node.unresolved_moves != 0) return;
    count_work();
    const int value = final_value(game_, node.state, game_.to_move(node.state));
    if (value != 0) resolve(index, value, 0);
  }

  void resolve(Index index, int value, int distance) {
    nodes_[index].value = value;
    nodes_[index].distance = distance;
    queue_.push_back(index, bytes_left_);
  }

  /// Positions are resolved in order of distance, so a parent's first win is its quickest, and its
  /// last losing move is its slowest loss.
  void propagate_to_parents(const Node& child) {
    for (Index at = child.last_edge; at != none; at = edges_[at].earlier_edge, count_work()) {
      Node& parent = nodes_[edges_[at].parent];
      if (parent.value != 0) continue;
      const bool same_mover = game_.to_move(parent.state) == game_.to_move(child.state);
      const int value = same_mover ? child.value : -child.value;
      if (value > 0 || --parent.unresolved_moves == 0)
        resolve(edges_[at].parent, value, child.distance + 1);
    }
  }

  const G& game_;
  std::size_t bytes_left_;
  Stop stop_;
  std::uint32_t work_ = 0;
  BlockArray<Node> nodes_;
  BlockArray<Edge> edges_;
  BlockArray<Index> buckets_;
  BlockArray<Index> queue_;
};

/// Gives nothing if the reachable positions do not fit the time or the memory, or on a stop.
template <HashedGame G>
std::optional<BasicSolution<typename G::Move>> solve_by_retrograde(const G& game,
                                                                   const typename G::State& state,
                                                                   const SolveSettings& settings) {
  try {
    Retrograde<G> values(game, state, settings.memory, settings.stop.after(settings.seconds));
    return solve_from_successors(game, state, settings.all_moves,
                                 [&](const auto& next) { return values.value_of(next); });
  } catch (const Stopped&) {
    return std::nullopt;
  } catch (const TooLarge&) {
    return std::nullopt;
  } catch (const std::bad_alloc&) {
    return std::nullopt;
  }
}

}  // namespace games::detail
