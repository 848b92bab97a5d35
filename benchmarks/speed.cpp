// Perft, random playouts, alpha-beta and tree search in each game, on one thread.
// against_peers.py runs this beside Stockfish and OpenSpiel.

#include <benchmark/benchmark.h>

#include <games/engines/sixteen_soldiers.hpp>
#include <games/games.hpp>
#include <games/rules/battleship.hpp>
#include <games/rules/focus.hpp>
#include <games/rules/paratrooper.hpp>
#include <games/rules/tac_tickle.hpp>
#include <games/rules/wythoff.hpp>
#include <games/search/alpha_beta.hpp>

#include "positions.hpp"

namespace {

using namespace games;

void count_leaves(benchmark::State& run, const std::string& name, int depth) {
  const Match match(name, {}, {.seed = 1});
  std::int64_t leaves = 0;
  while (run.KeepRunning()) leaves += static_cast<std::int64_t>(perft(match, depth));
  run.SetItemsProcessed(leaves);
}

/// Items are moves. A game that could loop is cut off after 1,000.
template <Game G>
[[gnu::flatten]] void play_at_random(benchmark::State& run) {
  const G game;
  Random random(1);
  const auto first = start(game, random);
  std::int64_t moves = 0;
  while (run.KeepRunning()) {
    auto state = first;
    for (int left = 1000; left > 0; --left, ++moves) {
      const auto move = random_move(game, state, random);
      if (!move) break;
      state = game.after(state, *move);
    }
    benchmark::DoNotOptimize(state);
  }
  run.SetItemsProcessed(moves);
}

/// Items are nodes, or simulations.
void search(benchmark::State& run, const std::string& name, Algorithm algorithm,
            std::uint64_t limit) {
  const auto matches = positions::through_a_game(name);
  Engine engine({.seed = 1, .nodes = limit, .algorithm = algorithm});
  std::int64_t nodes = 0;
  while (run.KeepRunning()) {
    for (const Match& match : matches)
      nodes += static_cast<std::int64_t>(engine.analyze(match).nodes);
  }
  run.SetItemsProcessed(nodes);
}

/// The same search as the engine's, but counting only soldiers: what the evaluation costs.
void search_by_material(benchmark::State& run) {
  struct Material : SixteenSoldiersExpert {
    Score evaluate(const SixteenSoldiers&, const SixteenSoldiers::State& state) const {
      return detail::soldiers::material(state);
    }
  };
  const auto matches = positions::through_a_game("sixteen_soldiers");
  AlphaBeta search(SixteenSoldiers{}, Material{});
  std::int64_t nodes = 0;
  while (run.KeepRunning()) {
    for (const Match& match : matches) {
      const auto& history = match.get_if<BasicMatch<SixteenSoldiers>>()->history();
      nodes += static_cast<std::int64_t>(search.analyze(history, {.nodes = 500'000}).nodes);
    }
  }
  run.SetItemsProcessed(nodes);
}

template <Game G>
void add(const std::string& name, int perft_depth) {
  using benchmark::RegisterBenchmark;
  RegisterBenchmark(("perft/" + name).c_str(), count_leaves, name, perft_depth);
  RegisterBenchmark(("playouts/" + name).c_str(), play_at_random<G>);
  RegisterBenchmark(("alphabeta/" + name).c_str(), search, name, Algorithm::alphabeta, 500'000);
  RegisterBenchmark(("mcts/" + name).c_str(), search, name, Algorithm::mcts, 20'000);
}

}  // namespace

int main(int argc, char** argv) {
  add<Battleship>("battleship", 4);
  add<Focus>("focus", 5);
  add<Paratrooper>("paratrooper", 6);
  add<SixteenSoldiers>("sixteen_soldiers", 8);
  add<TacTickle>("tac_tickle", 9);
  add<Wythoff>("wythoff", 6);
  benchmark::RegisterBenchmark("alphabeta/sixteen_soldiers/material", search_by_material);
  benchmark::Initialize(&argc, argv);
  benchmark::RunSpecifiedBenchmarks();
}
