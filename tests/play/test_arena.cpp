#include <games/play/arena.hpp>
#include <games/play/engine.hpp>
#include <games/rules/tac_tickle.hpp>

#include "play/arena_log.hpp"
#include "support.hpp"

using namespace games;

namespace {

constexpr TacTickle small_game;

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
  const BasicEngine engine(small_game, {.depth = 4});
  const auto alone = arena(small_game, engine, FirstMove(), {.games = 20, .seed = 3, .threads = 1});
  const auto together =
      arena(small_game, engine, FirstMove(), {.games = 20, .seed = 3, .threads = 3});
  CHECK(alone.games == together.games);
  CHECK(alone.wins + alone.draws + alone.losses == 20);
  CHECK(alone.interval.first > 0);
}

TEST_CASE("an illegal move forfeits, and an SPRT stops early") {
  const auto result =
      arena(small_game, FirstMove(), Cheat(), {.games = 1000, .opening_moves = 0, .test = Sprt{}});
  CHECK(result.verdict == true);
  CHECK(result.games.size() < 100);
  CHECK(result.losses == 0);
  CHECK(result.forfeits() == result.games);
  CHECK(result.games[0].reason.starts_with("b forfeits: a1-d4 is illegal"));
}

TEST_CASE("a log that is cut short in its heading is completed, and stays locked") {
  const support::ScratchFolder folder;
  const auto path = folder.path / "log";
  const auto open = [&] {
    return std::make_unique<detail::ArenaLog>(path, "nim; a, b", nullptr, Stop());
  };
  open();
  const std::string heading = detail::read_file(path, 1000);
  for (std::size_t length = 0; length <= heading.size(); ++length) {
    std::filesystem::resize_file(path, length);
    const auto log = open();
    CHECK(detail::read_file(path, 1000) == heading);
    CHECK_RAISES(open(), FileError, "another run");
  }
}
