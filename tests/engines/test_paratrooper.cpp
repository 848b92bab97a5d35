#include <algorithm>
#include <map>
#include <tuple>

#include <games/engines/paratrooper.hpp>
#include <games/play/engine.hpp>
#include <games/search/exact.hpp>
#include <games/search/long_proof.hpp>

#include "engines/paratrooper/torus.hpp"
#include "support.hpp"

using namespace games;
using paratrooper::Bounds;
using paratrooper::Growth;

namespace {

/// Memoised minimax, with no pruning.
template <class G>
class PlainSearch {
 public:
  explicit PlainSearch(const G& game) : game_(game) {}

  BasicSolution<typename G::Move> solve(const typename G::State& state, bool all_moves) {
    return detail::solve_from_successors(game_, state, all_moves, [this](const auto& next) {
      const auto key = std::tuple(next.empty, next.open);
      if (const auto known = memo_.find(key); known != memo_.end()) return known->second;
      const auto solution = solve(next, false);
      return memo_[key] = Exact{*solution.value, solution.distance};
    });
  }

 private:
  const G& game_;
  std::map<std::tuple<typename G::Cells, typename G::Cells>, Exact> memo_;
};

/// Noughts fall near the crosses, as in real play, so that the paratrooper is often in danger.
template <class G>
typename G::State random_ending(const G& game, int empty_cells, Random& random) {
  for (;;) {
    auto state = game.start();
    while (!game.is_over(state) && state.empty.size() > empty_cells) {
      const auto move = *game.random_move(state, random);
      if (state.open.contains(move.cell) || random.below(4) == 0) state = game.after(state, move);
    }
    if (!game.is_over(state)) return state;
  }
}

template <class G>
void check_against_plain_search(paratrooper::Options options, int empty_cells, Random& random) {
  const int most = (options.width * options.height + 2) / 3;
  options.turns = most + 1 - static_cast<int>(random.below(3));
  const G game(options);
  const auto state = random_ending(game, empty_cells, random);
  CAPTURE(game.format_state(state));
  const auto expected = PlainSearch(game).solve(state, true);
  const auto found = *ParatrooperExpert{}.solve(game, state, {.all_moves = true});
  CHECK(found.value == expected.value);
  CHECK(found.distance == expected.distance);
  CHECK((found.best_moves == expected.best_moves));
  CHECK((found.values == expected.values));
}

int most_crosses(int width, int height, int neighbours, Growth growth) {
  const Bounds bounds = paratrooper::most_crosses({width, height, neighbours, growth});
  REQUIRE(bounds.at_least == bounds.at_most);
  return bounds.at_least;
}

}  // namespace

TEST_CASE("paratrooper: the most crosses on the boards that a plain search has settled") {
  using Boards = std::vector<std::array<int, 3>>;
  for (const auto [width, height, most] :
       Boards{{3, 3, 3}, {4, 4, 6}, {3, 6, 5}, {4, 5, 7}, {4, 6, 7}, {6, 4, 7}, {5, 5, 8}}) {
    CHECK(most_crosses(width, height, 8, Growth::any) == most);
  }
  for (const auto [width, height, most] : Boards{{3, 3, 3}, {4, 4, 4}, {4, 5, 5}, {5, 5, 5}}) {
    CHECK(most_crosses(width, height, 8, Growth::last) == most);
  }
  CHECK(most_crosses(3, 3, 4, Growth::any) == 3);
  CHECK(most_crosses(3, 5, 4, Growth::any) == 3);
  for (const int side : {4, 5, 6, 7, 8, 9}) {
    CHECK(most_crosses(side, side, 4, Growth::any) == 4);
    CHECK(most_crosses(side, side, 4, Growth::last) == 2);
  }
}

TEST_CASE("paratrooper: pruning changes no value, distance or best move") {
  Random random(1);
  for (int round = 0; round < 120; ++round) {
    const int width = 3 + static_cast<int>(random.below(3));
    const int height = 4 + static_cast<int>(random.below(2));
    const paratrooper::Options options{width, height, round % 5 == 0 ? 4 : 8,
                                       round % 3 == 0 ? Growth::last : Growth::any};
    if (options.neighbours == 4 && options.growth == Growth::last) continue;
    const int empty_cells = 10 + static_cast<int>(random.below(3));
    if (round % 8 == 0) {
      check_against_plain_search<LargeParatrooper>(options, empty_cells, random);
    } else {
      check_against_plain_search<Paratrooper>(options, empty_cells, random);
    }
  }
}

TEST_CASE("paratrooper: the torus moves cells with their neighbours") {
  const auto check = []<int Words>(const BasicParatrooper<Words>& game) {
    const detail::paratrooper_search::Torus torus(game);
    for (const int cell : game.cells()) {
      CHECK(torus.translated(game.neighbours(0), cell) == game.neighbours(cell));
      CHECK(torus.seen_from(game.neighbours(cell), cell) == game.neighbours(0));
      for (int turn = 0; turn < torus.orientations(); ++turn) {
        const int image = torus.oriented(Bits<Words>::of(cell), turn).first();
        CHECK(torus.oriented(game.neighbours(cell), turn) == game.neighbours(image));
      }
    }
  };
  check(Paratrooper());
  check(Paratrooper({.width = 3, .height = 7, .neighbours = 4}));
  check(LargeParatrooper({.width = 16, .height = 16}));
  check(LargeParatrooper({.width = 13, .height = 6}));
}

TEST_CASE("paratrooper: what is kept from other positions changes no answer") {
  Random random(4);
  for (const Growth growth : {Growth::any, Growth::last}) {
    const Paratrooper game({.width = 4, .height = 4, .growth = growth, .turns = 99});
    PlainSearch plain(game);
    const auto search = ParatrooperExpert{}.job_search(game, 1 << 24);
    for (int round = 0; round < 24; ++round) {
      const auto state = random_ending(game, 10 + round % 2, random);
      CAPTURE(game.format_state(state));
      const int length = *plain.solve(state, false).distance;
      CHECK(search->search(state, 1, length, 1 << 30, {}).wins == true);
      CHECK(search->search(state, 1, length - 1, 1 << 30, {}).wins == false);

      // One of the branches of a long proof must be a best turn.
      std::vector<int> lengths;
      for (const auto& moves : search->branches(state)) {
        auto next = state;
        for (const auto move : moves) next = game.after(next, move);
        lengths.push_back(static_cast<int>(moves.size()) + *plain.solve(next, false).distance);
      }
      CHECK(length ==
            (game.to_move(state) == 0 ? std::ranges::max(lengths) : std::ranges::min(lengths)));
    }
  }
}

TEST_CASE("paratrooper: a long proof in small jobs gives the same answers") {
  for (const int threads : {1, 3}) {
    CHECK(paratrooper::most_crosses({5, 5}, {.threads = threads}, {.job_size = 100}) ==
          Bounds{8, 8});
    CHECK(paratrooper::most_crosses({4, 4, 8, Growth::last}, {.threads = threads},
                                    {.job_size = 1}) == Bounds{4, 4});
  }
  for (const int turns : {7, 8}) {
    const LargeParatrooper game({.width = 4, .height = 6, .turns = turns});
    const auto found = solve_in_jobs(game, game.start(), {}, {.job_size = 50}, ParatrooperExpert{});
    CHECK(found.value == (turns == 7 ? 1 : -1));
  }
}

TEST_CASE("paratrooper: progress is reported, and its error ends the proof") {
  for (const int threads : {1, 2}) {
    const SolveSettings settings{.threads = threads,
                                 .on_progress = [](const SolveProgress& so_far) {
                                   if (so_far.positions > 0) throw Error("seen enough");
                                 }};
    const LargeParatrooper game({.width = 16, .height = 16, .turns = 14});
    CHECK_RAISES(paratrooper::most_crosses(game.options(), settings), Error, "seen enough");
    CHECK_RAISES(ParatrooperExpert{}.solve(game, game.start(), settings), Error, "seen enough");
  }
}

TEST_CASE("paratrooper: bounds stay open when the memory is spent, and bad input is refused") {
  const Bounds bounds = paratrooper::most_crosses({.width = 16, .height = 16}, {.memory = 1 << 16});
  CHECK(bounds.at_least >= 3);
  CHECK(bounds.at_most == 86);
  CHECK(paratrooper::most_crosses({}, {.seconds = 0}) == Bounds{1, 22});
  CHECK_RAISES(paratrooper::most_crosses({.width = 17}), InvalidOption, "width");
  CHECK_RAISES(paratrooper::most_crosses({}, {.seconds = -1}), InvalidOption, "seconds");
}

TEST_CASE("paratrooper: the expert plays a proved win against any defence") {
  const ParatrooperExpert expert;
  Random random(2);
  for (int round = 0; round < 4; ++round) {
    const Player winner = round % 2;
    const Paratrooper game({.width = 5, .height = 5, .turns = 8 + winner});
    History history(game, game.start());
    CHECK(!expert.advise(game, history, {.level = 4, .limits = {.nodes = 1'000'000}}));
    while (!history.is_over(game)) {
      const auto advice =
          expert.advise(game, history, {.seed = random.next(), .limits = {.nodes = 1'000'000}});
      REQUIRE(advice.has_value() == (game.to_move(history.state()) == winner));
      history.push(game, advice ? advice->best_move : *game.random_move(history.state(), random));
    }
    CHECK(history.winner(game) == winner);
  }
}

TEST_CASE("paratrooper: candidates are legal and never run out, and scores follow the mover") {
  const ParatrooperExpert expert;
  Random random(3);
  for (const Growth growth : {Growth::any, Growth::last}) {
    const LargeParatrooper game({.width = 9, .height = 11, .growth = growth, .turns = 1000});
    for (auto state = game.start(); !game.is_over(state);) {
      std::vector<LargeParatrooper::Move> moves;
      expert.for_each_candidate(game, state,
                                [&](auto move) { return moves.push_back(move), true; });
      REQUIRE(!moves.empty());
      CHECK(std::ranges::all_of(moves, [&](auto move) { return game.is_legal(state, move); }));
      CHECK((expert.evaluate(game, state) > 0) == (game.to_move(state) == 1));
      state = game.after(state, random.pick(moves));
    }
  }
}

TEST_CASE("paratrooper: at the lower levels either side can win") {
  constexpr int games = 40;
  for (const int level : {2, 3}) {
    int escapes = 0;
    for (std::uint64_t seed = 0; seed < games; ++seed) {
      BasicMatch<Paratrooper> match;
      BasicEngine<Paratrooper, ParatrooperExpert> engine({}, {.level = level, .seed = seed});
      while (!match.is_over()) match.play(engine.choose(match));
      escapes += match.winner() == 0;
    }
    CHECK(escapes >= games / 10);
    CHECK(escapes <= games - games / 10);
  }
}

TEST_CASE("both types of board share the network for 8 x 8") {
  const Paratrooper small;
  const LargeParatrooper large;
  const ParatrooperExpert expert;
  const Score score = expert.evaluate(small, small.start());
  CHECK(score == -expert.evaluate(small, small.after(small.start(), {27})));
  CHECK(score == expert.evaluate(large, large.start()));
}
