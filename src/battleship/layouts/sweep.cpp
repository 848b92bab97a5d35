#include <algorithm>
#include <limits>

#include "battleship/layouts/layouts.hpp"
#include "battleship/layouts/sweep_graph.hpp"

namespace games::detail::battleship {

namespace {

constexpr std::size_t nodes_between_stops = 1024;

SubfleetRange overlap(SubfleetRange a, SubfleetRange b) {
  return {std::max(a.begin, b.begin), std::min(a.end, b.end)};
}

/// Counts the paths from each node to the end, for each subfleet that they could use up. `Count`
/// must hold the number of layouts; counts that lead to no layout may wrap, and do no harm.
template <class Count>
class Sweep final : public Layouts {
 public:
  Sweep(const Partial& partial, SweepBudget& budget, const Stop& stop)
      : placed_(partial.placed()),
        graph_(partial, sizeof(Count), budget, stop),
        tables_(graph_.layers.size()) {
    if (!budget.has(2 * graph_.most_counts * sizeof(Count))) foresee(budget, stop);
    std::vector<Count> scratch;
    for (auto layer = tables_.size(); layer-- > 0;) count_layer(layer, scratch, budget, stop);
    budget.expect(most_flows() * sizeof(Count));
  }

  BigInt count() const override { return BigInt(total()); }

  Cells at(const BigInt& rank) const override {
    Count ranks[] = {static_cast<Count>(rank)};
    Cells layout;
    descend(start(), ranks, &layout);
    return layout;
  }

  std::vector<Cells> spread(std::size_t most, Random& random, const Stop& stop) const override {
    const Count all = total();
    std::vector<Count> ranks(all < most ? static_cast<std::size_t>(all) : most);
    if (ranks.empty()) return {};
    // Which stretches are one longer is drawn too, so that no part of the order is favoured.
    const Count stretch = all / ranks.size();
    const auto over = static_cast<std::size_t>(all % ranks.size());
    Count begin = 0;
    for (std::size_t i = 0, longer = 0; i < ranks.size(); ++i) {
      const bool is_longer = random.below(ranks.size() - i) < over - longer;
      longer += is_longer;
      const Count length = stretch + is_longer;
      ranks[i] = begin + below(length, random);
      begin += length;
    }
    std::vector<Cells> layouts(ranks.size());
    constexpr std::size_t batch = 1024;
    for (std::size_t i = 0; i < ranks.size(); i += batch) {
      stop.check();
      descend(start(), std::span(ranks).subspan(i, std::min(batch, ranks.size() - i)), &layouts[i]);
    }
    return layouts;
  }

  /// Counts the paths from the start to each node. A ship lies in as many layouts as the paths
  /// before it times the paths after it.
  void add_covering(std::vector<BigInt>& covering, const Stop& stop) const override {
    if (total() == 0) return;
    std::vector<std::vector<Count>> flows(tables_.size());
    flows[0] = {1};
    for (std::size_t layer = 0; layer < tables_.size(); ++layer) {
      const std::vector<Count> flow = std::move(flows[layer]);
      if (flow.empty()) continue;
      const auto& moves = graph_.layers[layer].moves;
      std::vector<Count> uses(moves.size());
      for (std::size_t node = 0; node < graph_.layers[layer].ranges.size(); ++node) {
        if (node % nodes_between_stops == 0) stop.check();
        pass_on(layer, node, flow.data() + tables_[layer].offsets[node], flows, uses);
      }
      for (std::size_t move = 0; move < moves.size(); ++move) {
        for (const int cell : moves[move].ship) covering[cell] += uses[move];
      }
    }
    for (const int cell : placed_) covering[cell] += total();
  }

 private:
  using Edge = SweepGraph::Edge;

  /// A layer's counts: for each node, one for each subfleet in its range.
  struct LayerCounts {
    std::vector<std::uint32_t> offsets;
    std::vector<Count> counts;
  };

  /// Part of the way through a layout.
  struct Walk {
    std::size_t layer;
    std::size_t node;
    int subfleet;
    Cells ships;
  };

  static Count below(const Count& bound, Random& random) {
    if constexpr (std::same_as<Count, std::uint64_t>) {
      return random.below(bound);
    } else {
      return static_cast<Count>(random_below(BigInt(bound), random));
    }
  }

  static Count masked(const Count& count, std::int64_t mask) {
    if constexpr (std::same_as<Count, std::uint64_t>) {
      return count & mask;
    } else {
      return mask != 0 ? count : Count(0);
    }
  }

  Walk start() const { return {0, 0, graph_.subfleets.count - 1, placed_}; }
  Count total() const { return paths(0, 0, graph_.subfleets.count - 1); }

  int stride_of(int kind) const {
    return kind == SweepGraph::water ? 0 : graph_.subfleets.strides[kind];
  }

  SubfleetRange range_of(const Edge& edge) const {
    return graph_.layers[edge.layer].ranges[edge.node];
  }

  /// The subfleets before an edge that have paths after it.
  SubfleetRange range_before(const Edge& edge, int kind) const {
    const SubfleetRange after = range_of(edge);
    return {after.begin + stride_of(kind), after.end + stride_of(kind)};
  }

  /// Where the count for a subfleet before the edge lies in the table after it.
  std::size_t index_after(const Edge& edge, int kind, int subfleet) const {
    return tables_[edge.layer].offsets[edge.node] + (subfleet - range_before(edge, kind).begin);
  }

  Count paths(std::size_t layer, std::size_t node, int subfleet) const {
    const SubfleetRange range = graph_.layers[layer].ranges[node];
    if (subfleet < range.begin || subfleet >= range.end) return 0;
    return tables_[layer].counts[tables_[layer].offsets[node] + (subfleet - range.begin)];
  }

  /// The subfleets of a node that its edges may lead on from.
  SubfleetRange reach_of(const SweepGraph::Layer& layer, std::size_t node) const {
    SubfleetRange range{graph_.subfleets.count, 0};
    for (const Edge& edge : layer.edges_of(node)) {
      const auto live =
          overlap(layer.ranges[node], range_before(edge, layer.moves[edge.move].kind));
      if (!live.empty()) range = {std::min(range.begin, live.begin), std::max(range.end, live.end)};
    }
    return range.empty() ? SubfleetRange{} : range;
  }

  /// Narrows the ranges as counting would, but for its zeros. That is far quicker, and tells
  /// whether the counts will fit.
  void foresee(const SweepBudget& budget, const Stop& stop) {
    std::size_t counts = 0;
    for (auto index = tables_.size() - 1; index-- > 0;) {
      SweepGraph::Layer& layer = graph_.layers[index];
      for (std::size_t node = 0; node < layer.ranges.size(); ++node) {
        if (node % nodes_between_stops == 0) stop.check();
        layer.ranges[node] = reach_of(layer, node);
      }
      counts += layer.counts();
    }
    constexpr double not_zero = 0.95;
    budget.expect(static_cast<std::size_t>(not_zero * (counts + most_flows())) * sizeof(Count));
  }

  void count_layer(std::size_t index, std::vector<Count>& scratch, SweepBudget& budget,
                   const Stop& stop) {
    SweepGraph::Layer& layer = graph_.layers[index];
    LayerCounts& table = tables_[index];
    budget.take(layer.ranges.size() * sizeof(std::uint32_t));
    table.offsets.resize(layer.ranges.size());
    std::size_t used = 0;
    for (std::size_t node = 0; node < layer.ranges.size(); ++node) {
      if (node % nodes_between_stops == 0) stop.check();
      SubfleetRange& range = layer.ranges[node];
      if (used + range.size() > scratch.size()) {
        const std::size_t more = used / 2 + range.size();
        if (used + more > std::numeric_limits<std::uint32_t>::max()) throw SweepBudget::Spent{};
        budget.take(more * sizeof(Count));
        scratch.reserve(scratch.size() + more);
        scratch.resize(scratch.size() + more);
      }
      Count* const counts = scratch.data() + used;
      if (index + 1 == tables_.size()) {
        counts[0] = 1;
      } else {
        range = count_node(layer, node, counts);
      }
      table.offsets[node] = static_cast<std::uint32_t>(used);
      used += range.size();
    }
    budget.take(used * sizeof(Count));
    table.counts.assign(scratch.begin(), scratch.begin() + used);
  }

  /// Writes the node's counts, without the zeros at either end, and returns their range.
  SubfleetRange count_node(const SweepGraph::Layer& layer, std::size_t node, Count* counts) const {
    SubfleetRange range = reach_of(layer, node);
    if (range.empty()) return {};
    std::fill_n(counts, range.size(), Count(0));
    for (const Edge& edge : layer.edges_of(node)) {
      const int kind = layer.moves[edge.move].kind;
      const SubfleetRange live = overlap(range, range_before(edge, kind));
      if (live.empty()) continue;
      const Count* after = &tables_[edge.layer].counts[index_after(edge, kind, live.begin)];
      add(counts + (live.begin - range.begin), after, kind, live);
    }
    int zeros = 0;
    while (!range.empty() && counts[range.size() - 1] == 0) --range.end;
    while (zeros < range.size() && counts[zeros] == 0) ++zeros;
    if (zeros > 0) std::copy(counts + zeros, counts + range.size(), counts);
    return {range.begin + zeros, range.end};
  }

  /// Adds the terms of the subfleets that have a ship of the kind.
  void add(Count* __restrict sums, const Count* terms, int kind, SubfleetRange range) const {
    if (kind == SweepGraph::water) {
      for (int i = 0; i < range.size(); ++i) sums[i] += terms[i];
    } else {
      const std::int64_t* has = &graph_.subfleets.has[kind][range.begin];
      for (int i = 0; i < range.size(); ++i) sums[i] += masked(terms[i], has[i]);
    }
  }

  void pass_on(std::size_t index, std::size_t node, const Count* flow,
               std::vector<std::vector<Count>>& flows, std::vector<Count>& uses) const {
    const SweepGraph::Layer& layer = graph_.layers[index];
    const SubfleetRange range = layer.ranges[node];
    if (range.empty()) return;
    for (const Edge& edge : layer.edges_of(node)) {
      const int kind = layer.moves[edge.move].kind;
      const SubfleetRange live = overlap(range, range_before(edge, kind));
      if (live.empty()) continue;
      const std::vector<Count>& counts = tables_[edge.layer].counts;
      if (flows[edge.layer].empty()) flows[edge.layer].resize(counts.size());
      const std::size_t at = index_after(edge, kind, live.begin);
      const Count* before = flow + (live.begin - range.begin);
      Count* after = &flows[edge.layer][at];
      if (kind == SweepGraph::water) {
        add(after, before, kind, live);
        continue;
      }
      const std::int64_t* has = &graph_.subfleets.has[kind][live.begin];
      const Count* onward = &counts[at];
      Count layouts = 0;
      for (int i = 0; i < live.size(); ++i) {
        const Count paths_before = masked(before[i], has[i]);
        after[i] += paths_before;
        layouts += paths_before * onward[i];
      }
      uses[edge.move] += layouts;
    }
  }

  /// The most that `add_covering` holds at once: from a layer to the farthest that it leads to.
  std::size_t most_flows() const {
    std::size_t most = 0;
    std::size_t held = 0;
    std::vector<bool> reached(tables_.size());
    for (std::size_t layer = 0; layer < tables_.size(); ++layer) {
      for (const Edge& edge : graph_.layers[layer].edges) {
        if (reached[edge.layer]) continue;
        reached[edge.layer] = true;
        held += graph_.layers[edge.layer].counts();
      }
      most = std::max(most, held);
      if (reached[layer]) held -= graph_.layers[layer].counts();
    }
    return most;
  }

  /// Writes the layouts of these ranks, which are in order and are used up.
  void descend(Walk walk, std::span<Count> ranks, Cells* layouts) const {
    while (walk.subfleet != 0) {
      const SweepGraph::Layer& layer = graph_.layers[walk.layer];
      Count passed = 0;
      for (const Edge& edge : layer.edges_of(walk.node)) {
        const auto& [kind, ship] = layer.moves[edge.move];
        if (kind != SweepGraph::water && graph_.subfleets.has[kind][walk.subfleet] == 0) continue;
        const int subfleet = walk.subfleet - stride_of(kind);
        const Count end = passed + paths(edge.layer, edge.node, subfleet);
        std::size_t taken = 0;
        for (; taken < ranks.size() && ranks[taken] < end; ++taken) ranks[taken] -= passed;
        passed = end;
        if (taken == 0) continue;
        const Walk next{edge.layer, edge.node, subfleet, walk.ships | ship};
        if (taken == ranks.size()) {
          walk = next;
          break;
        }
        descend(next, ranks.first(taken), layouts);
        ranks = ranks.subspan(taken);
        layouts += taken;
      }
    }
    *layouts = walk.ships;
  }

  Cells placed_;
  SweepGraph graph_;
  std::vector<LayerCounts> tables_;
};

/// At least the number of layouts: as if ships could overlap.
double layouts_bound(const Partial& partial) {
  double bound = 1;
  for (const ShipKind& kind : partial.kinds()) {
    for (int i = 0; i < kind.left; ++i) bound *= (kind.placements.size() - i) / (i + 1.0);
  }
  return bound;
}

}  // namespace

std::unique_ptr<Layouts> sweep_layouts(const Partial& partial, std::size_t memory,
                                       const Stop& stop) {
  SweepBudget budget(memory);
  // A layout is also a set of open cells, so 256 bits always do.
  const double bound = layouts_bound(partial);
  try {
    if (bound < 0x1.Fp63 || partial.open().size() < 64) {
      return std::make_unique<Sweep<std::uint64_t>>(partial, budget, stop);
    }
    if (bound < 0x1.Fp127 || partial.open().size() < 128) {
      return std::make_unique<Sweep<Uint128>>(partial, budget, stop);
    }
    return std::make_unique<Sweep<boost::multiprecision::uint256_t>>(partial, budget, stop);
  } catch (const SweepBudget::Spent&) {
    return nullptr;
  }
}

}  // namespace games::detail::battleship
