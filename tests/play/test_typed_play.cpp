#include <games/play/arena.hpp>
#include <games/play/engine.hpp>
#include <games/rules/tac_tickle.hpp>

#include "support.hpp"

using namespace games;

namespace {

constexpr TacTickle game;

struct FirstMove {
  TacTickle::Move choose(const BasicMatch<TacTickle>& match) const {
    return match.legal_moves().front();
  }
};

struct Cheat {
  TacTickle::Move choose(const BasicMatch<TacTickle>&) const { return {0, 18}; }
};

/// Calls `check(state, value, distance)` for the reference positions that end within `longest`.
template <class Check>
void for_each_decided(int longest, const Check& check) {
  int checked = 0;
  for (const auto& row : support::reference_rows("tac_tickle_values.tsv")) {
    if (row[1] == "0" || std::ranges::count(row[0], '/') != 3 || std::stoi(row[2]) > longest)
      continue;
    const auto state = game.parse_state(row[0]);
    if (is_over(game, state)) continue;
    check(state, std::stoi(row[1]), std::stoi(row[2]));
    ++checked;
  }
  CHECK(checked >= 3);
}

}  // namespace

TEST_CASE("alpha-beta finds forced results, with a table that other searches filled") {
  for (const int threads : {1, 2}) {
    BasicEngine engine(
        game, {.seed = 1, .seconds = 600, .depth = 30, .threads = threads, .memory = 1 << 22});
    for_each_decided(10, [&](const auto& state, int value, int distance) {
      const double score = engine.analyze(BasicMatch(game, state, game.draw_rules())).score;
      CHECK(score * value > win_score / 2);
      CHECK(win_score - std::abs(score) >= distance);
    });
  }
}

TEST_CASE("tree search proves short results") {
  for (const int threads : {1, 2}) {
    BasicEngine engine(
        game, {.seed = 1, .nodes = 400'000, .threads = threads, .algorithm = Algorithm::mcts});
    for_each_decided(4, [&](const auto& state, int value, int) {
      const auto found = engine.analyze(BasicMatch(game, state, game.draw_rules()));
      CHECK(found.score * value > win_score / 2);
      CHECK(found.nodes < 400'000);
    });
  }
}

TEST_CASE("tree search keeps its tree, and plays on when its memory is full") {
  BasicMatch match(game);
  BasicEngine engine(game,
                     {.seed = 1, .nodes = 3000, .memory = 1 << 16, .algorithm = Algorithm::mcts});
  for (int move = 0; move < 12 && !match.is_over(); ++move)
    CHECK_NOTHROW(match.play(engine.choose(match)));

  Mcts search(game);
  History history(game, game.start());
  history.push(game, search.analyze(history, {.nodes = 5000}).best_move);
  CHECK(search.analyze(history, {.nodes = 1}).line.size() > 2);
}

TEST_CASE("an arena's result depends on its seed, not on its threads") {
  const BasicEngine engine(game, {.depth = 4});
  const auto alone = arena(game, engine, FirstMove(), {.games = 20, .seed = 3, .threads = 1});
  const auto together = arena(game, engine, FirstMove(), {.games = 20, .seed = 3, .threads = 3});
  CHECK(alone.games == together.games);
  CHECK(alone.wins + alone.draws + alone.losses == 20);
  CHECK(alone.interval.first > 0);
}

TEST_CASE("an illegal move forfeits, and a sequential test stops early") {
  const auto result = arena(game, FirstMove(), Cheat(),
                            {.games = 1000, .opening_moves = 0, .test = SequentialTest{}});
  CHECK(result.verdict == true);
  CHECK(result.games.size() < 100);
  CHECK(result.losses == 0);
  CHECK(result.forfeits() == result.games);
  CHECK(result.games[0].reason.starts_with("b forfeits: a1-d4 is illegal"));
}
