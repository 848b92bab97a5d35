// The paratrooper's part in a long proof: the search of a job, and the branches of a split.

#include <algorithm>
#include <memory>
#include <set>
#include <vector>

#include <games/engines/paratrooper.hpp>

#include "engines/paratrooper/state_search.hpp"

namespace games {

namespace detail::paratrooper_search {

namespace {

/// The pairs of noughts in which neither is dominated by a cell left empty.
template <int Words, class Growth>
std::vector<Bits<Words>> undominated_pairs(const Growth& growth, const Position<Words>& position) {
  using Cells = Bits<Words>;
  std::vector<Cells> pairs;
  Cells earlier;
  for (const int cell : position.cells()) {
    const Cells dominators = growth.dominators(position, cell);
    if (dominators.size() == 1) pairs.push_back(dominators | Cells::of(cell));
    if (!dominators.empty()) continue;
    for (const int other : earlier) pairs.push_back(Cells::of(other) | Cells::of(cell));
    earlier.insert(cell);
  }
  return pairs;
}

/// The sets of cells on which the mover may draw in this turn, best first. None is dominated, and
/// none mirrors another.
template <int Words, class Growth>
std::vector<Bits<Words>> ordered_turns(const Growth& growth, const Position<Words>& position,
                                       int noughts_left) {
  using Cells = Bits<Words>;
  std::vector<Cells> turns;
  if (noughts_left == 2) turns = undominated_pairs(growth, position);
  if (turns.empty()) {
    for (const int cell : noughts_left > 0 ? position.cells() : position.open) {
      if (growth.dominators(position, cell).empty()) turns.push_back(Cells::of(cell));
    }
  }
  const auto symmetries = symmetries_of(growth.game, position, SIZE_MAX);
  const Goal<Words> goal{position, 0};
  std::set<Cells> mirrored;
  std::vector<std::pair<float, Cells>> ordered;
  for (const Cells& cells : turns) {
    if (!mirrored.insert(cells).second) continue;
    for (const auto& symmetry : symmetries) mirrored.insert(symmetry(cells));
    ordered.emplace_back(
        noughts_left > 0
            ? expected_margin(growth, growth.after_noughts(goal, cells, noughts_left), 0)
            : -expected_margin(growth, growth.after_cross(goal, cells.first()), 2),
        cells);
  }
  std::ranges::stable_sort(ordered, {}, &std::pair<float, Cells>::first);
  turns.clear();
  for (const auto& [margin, cells] : ordered) turns.push_back(cells);
  return turns;
}

template <int Words>
class ZoneJobSearch final : public JobSearch<BasicParatrooper<Words>> {
 public:
  using Rules = BasicParatrooper<Words>;
  using State = typename Rules::State;
  using Move = typename Rules::Move;
  using Result = typename JobSearch<Rules>::Result;

  ZoneJobSearch(const Rules& game, std::size_t memory) : game_(game), search_(game, memory) {}

  Result search(const State& state, Player prover, std::optional<int> horizon,
                std::uint64_t max_positions, const Stop& stop) override {
    const std::uint64_t before = search_.work();
    const auto proof =
        search_.prove(state, prover, horizon.value_or(no_horizon), before + max_positions, stop);
    if (!proof) return {.positions = search_.work() - before};
    return {proof->won, proof->move, search_.work() - before};
  }

  std::vector<std::vector<Move>> branches(const State& state) override {
    if (state.drawn == 0) return {{Move{0}}};  // On a torus all first crosses are equivalent.
    const auto turns = with_growth(game_, [&](const auto& growth) {
      return ordered_turns(growth, position_of(game_, state), state.noughts_left);
    });
    std::vector<std::vector<Move>> branches;
    for (const auto& cells : turns) {
      std::vector<Move>& moves = branches.emplace_back();
      State next = state;
      // Open cells come first, since a nought on the last of them ends the game.
      for (const auto& part : {cells & state.open, cells - state.open}) {
        for (const int cell : part) {
          if (game_.is_over(next)) break;
          moves.push_back({static_cast<std::uint8_t>(cell)});
          next = game_.after(next, moves.back());
        }
      }
    }
    return branches;
  }

  bool can_draw() const override { return false; }

 private:
  const Rules& game_;
  StateSearch<Words> search_;
};

}  // namespace

}  // namespace detail::paratrooper_search

template <class G>
std::unique_ptr<JobSearch<G>> ParatrooperExpert::job_search(const G& game,
                                                            std::size_t memory) const {
  constexpr int words = G::Cells::capacity / 64;
  return std::make_unique<detail::paratrooper_search::ZoneJobSearch<words>>(game, memory);
}

template std::unique_ptr<JobSearch<Paratrooper>> ParatrooperExpert::job_search(const Paratrooper&,
                                                                               std::size_t) const;
template std::unique_ptr<JobSearch<LargeParatrooper>> ParatrooperExpert::job_search(
    const LargeParatrooper&, std::size_t) const;

}  // namespace games
