#include "battleship/puzzle/portfolio.hpp"

#include <algorithm>
#include <set>
#include <utility>

#include <games/rules/battleship/fleet.hpp>

#include "battleship/layouts/local_search.hpp"

namespace games::detail::battleship {

namespace {

constexpr int most_cells_of_small_sea = 100;
constexpr std::int64_t first_turn_nodes = 2000;
constexpr int turn_growth = 4;
constexpr int moves_per_node = 12;

/// Collects different layouts by local search, and by backtracking near each one that it finds.
class LayoutCollector {
 public:
  LayoutCollector(const Clues& clues, const PartialLayout& partial, std::size_t limit,
                  std::uint64_t seed, const Stop& stop)
      : clues_(clues), limit_(limit), stop_(stop), search_(partial, seed) {}

  /// Returns the moves that it took, which is about `moves` unless it ends early.
  std::int64_t run(std::int64_t moves) {
    const std::int64_t begin = search_.moves();
    while (!is_full() && repeats_ < most_repeats) {
      const auto layout = search_.find(begin + moves - search_.moves(), stop_);
      if (!layout) break;
      if (found_.insert(*layout).second) {
        repeats_ = 0;
        add_neighbours(*layout);
      } else {
        ++repeats_;
      }
    }
    return search_.moves() - begin;
  }

  bool is_full() const { return found_.size() >= limit_; }
  std::vector<Cells> layouts() const { return {found_.begin(), found_.end()}; }

 private:
  // After this many known layouts in a row, there are probably no others.
  static constexpr int most_repeats = 8;
  static constexpr std::int64_t neighbourhood_nodes = 500;

  /// Large neighbourhood search: keeps the longest ships, and places ever more of the rest anew.
  void add_neighbours(const Cells& layout) {
    const std::vector<Cells> ships = Fleet{layout}.ships();
    for (const int sixths : {4, 3, 2}) {
      if (is_full()) return;
      Cells kept;
      for (std::size_t i = 0; i < ships.size() * sixths / 6; ++i) kept |= ships[i];
      const auto near = LayoutSearch(clues_, neighbourhood_nodes, stop_)
                            .layouts(limit_, {kept, with_neighbours(kept) - kept});
      if (!near) return;
      for (const Cells& other : *near) {
        if (!is_full()) found_.insert(other);
      }
    }
  }

  const Clues& clues_;
  std::size_t limit_;
  const Stop& stop_;
  LocalSearch search_;
  std::set<Cells> found_;
  int repeats_ = 0;
};

/// The assumptions must agree with the marks.
Clues with_assumptions(Clues clues, const Settled& assumed) {
  for (const int cell : assumed.cells() & marked(clues, Mark::unknown)) {
    clues.marks[cell] = assumed.ships.contains(cell) ? Mark::ship : Mark::water;
  }
  return clues;
}

}  // namespace

LayoutPortfolio::LayoutPortfolio(const Clues& clues, Budget budget, Stop stop)
    : clues_(clues), left_(budget), stop_(std::move(stop)) {
  if (clues.width * clues.height <= most_cells_of_small_sea) {
    alone_.emplace(clues, budget.nodes, stop_);
  }
}

std::optional<std::vector<Cells>> LayoutPortfolio::layouts(std::size_t limit,
                                                           const Settled& assumed) {
  if (alone_) return alone_->layouts(limit, assumed);
  const Budget before = left_;
  const auto backtrack = [&](std::int64_t nodes) {
    LayoutSearch search(clues_, std::min(nodes, left_.nodes), stop_);
    auto found = search.layouts(limit, assumed);
    left_.nodes -= std::min(search.nodes(), nodes);
    return found;
  };
  if (auto found = backtrack(first_turn_nodes)) return found;

  const Clues narrowed = with_assumptions(clues_, assumed);
  const auto partial = PartialLayout::of(narrowed);
  if (!partial) return std::vector<Cells>{};
  // The seed differs by budget, so that a longer search does not repeat a shorter one.
  LayoutCollector collector(narrowed, *partial, limit, left_.nodes, stop_);
  for (std::int64_t nodes = first_turn_nodes; left_.nodes > 0;) {
    const std::int64_t moves = moves_per_node * nodes;
    const std::int64_t moved = collector.run(std::min(moves, left_.moves));
    if (collector.is_full()) {
      left_ = before;
      return collector.layouts();
    }
    left_.moves -= moved;
    // Backtracking starts afresh at each turn, so it takes all that is left once it is alone.
    nodes = moved < moves ? left_.nodes : turn_growth * nodes;
    if (auto found = backtrack(nodes)) return found;
  }
  left_.moves -= collector.run(left_.moves);
  return collector.is_full() ? std::optional(collector.layouts()) : std::nullopt;
}

}  // namespace games::detail::battleship
