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

}  // namespace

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
