// The solver on random graphs, with draws, extra turns and random true hints, against retrograde
// analysis.

#include <algorithm>
#include <memory>
#include <vector>

#include <games/search/solve.hpp>

#include "support.hpp"

using namespace games;

namespace {

/// Every move leads to a higher node, unless the graph has cycles.
template <bool HasCycles>
struct RandomGraph {
  using State = int;
  using Move = int;
  static constexpr int size = 300;

  std::uint64_t seed;

  int dice(State node, int which, int sides) const {
    return static_cast<int>(hash_of(seed, node, which) % sides);
  }

  State start() const { return 0; }
  Player to_move(State node) const { return dice(node, -1, 2); }

  void for_each_move(State node, auto&& visit) const {
    if (node >= size || (node > 0 && dice(node, -2, 8) == 0)) return;
    const int moves = 1 + dice(node, -3, 4);
    for (int move = 0; move < moves && visit(move);) ++move;
  }

  State after(State node, Move move) const {
    const bool goes_back = HasCycles && dice(node, move + 10, 3) == 0;
    return goes_back ? std::max(node - dice(node, move, 30), 0) : node + 1 + dice(node, move, 30);
  }

  std::optional<Player> winner(State node) const {
    const int result = dice(node, -4, 3);
    return result == 2 ? std::nullopt : std::optional(result);
  }

  std::uint64_t hash(State node) const { return hash_of(node); }

  DrawRules draw_rules() const
    requires HasCycles
  {
    return {};
  }

  bool is_quiet(State, Move) const
    requires HasCycles
  {
    return true;
  }
};

/// Tells part of the truth about some nodes.
template <class G>
struct PartialHints {
  std::shared_ptr<detail::Retrograde<G>> truth;
  bool has_distances;

  ValueBounds value_bounds(const G& game, int node) const {
    const auto [value, distance] = truth->value_of(node);
    const auto moved = [&](int sign) {
      const int slack = game.dice(node, -5, 3) * sign * value;
      return Exact{value, has_distances && distance ? std::optional(std::max(*distance + slack, 1))
                                                    : std::nullopt};
    };
    switch (game.dice(node, -6, 8)) {
      case 0:
        return {.at_least = moved(1)};
      case 1:
        return {.at_most = moved(-1)};
      case 2:
        return {{std::min(value, 0)}, {std::max(value, 0)}};
      default:
        return {};
    }
  }

  std::optional<Exact> probe(const G& game, int node) const {
    if (game.dice(node, -7, 12) != 0) return std::nullopt;
    const Exact exact = truth->value_of(node);
    return has_distances || game.dice(node, -8, 2) == 0 ? exact : Exact{exact.value};
  }

  int exact_key(const G&, int node) const { return node; }
};

template <class G, class Expert>
void check_solver(const G& game, detail::Retrograde<G>& truth, const Expert& expert,
                  bool must_find_distance) {
  const auto value_of = [&](int node) { return truth.value_of(node); };
  const auto expected = detail::solve_from_successors(game, 0, true, value_of);
  for (const bool all_moves : {false, true}) {
    // The search alone, since `solve` would fall back on retrograde analysis.
    detail::solver::SearchFor<G, Expert> search(game, expert, 1 << 20, 1);
    detail::Prover prover(game, 0, search, all_moves, 20'000);
    prover.run(Stop());
    const auto& found = prover.solution();
    CHECK(found.at_least <= *expected.value);
    CHECK(found.at_most >= *expected.value);
    if (!found.value) {
      CHECK((LoopingGame<G> && (expected.value == 0 || all_moves)));
      continue;
    }
    CHECK(found.value == expected.value);
    CHECK((found.distance == expected.distance || (!found.distance && !must_find_distance)));
    CHECK(!found.best_moves.empty());
    for (const int move : found.best_moves) {
      CHECK(expected.values[move].second->value == expected.value);
      CHECK((!found.distance || expected.values[move].second->distance == expected.distance));
    }
    for (const auto& [move, exact] : found.values) {
      if (!exact) continue;
      CHECK(exact->value == expected.values[move].second->value);
      CHECK((!exact->distance || exact == expected.values[move].second));
    }
  }
}

template <bool HasCycles>
void check_graphs() {
  using G = RandomGraph<HasCycles>;
  for (std::uint64_t seed = 0; seed < 300; ++seed) {
    CAPTURE(seed);
    const G game{seed};
    const auto truth = std::make_shared<detail::Retrograde<G>>(game, 0, 1 << 22, Stop());
    check_solver(game, *truth, NoExpert{}, !HasCycles);
    check_solver(game, *truth, PartialHints<G>{truth, true}, false);
    check_solver(game, *truth, PartialHints<G>{truth, false}, false);
  }
}

}  // namespace

TEST_CASE("solve: random graphs that end") { check_graphs<false>(); }
TEST_CASE("solve: random graphs with cycles") { check_graphs<true>(); }
