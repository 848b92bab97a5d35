#include <array>
#include <memory>

#include <games/search/observed_search.hpp>
#include <games/search/solve.hpp>

#include "search/four_in_a_row.hpp"
#include "support.hpp"

using namespace games;

namespace {

/// Four in a row, with its states on the heap and its rules under a lock.
struct BoxedFour {
  using Plain = support::FourInARow;
  using Move = Plain::Move;

  struct State {
    std::shared_ptr<const Plain::State> box;

    std::size_t heap_bytes() const { return box ? 1000 : 0; }
    bool operator==(const State& other) const {
      return box && other.box ? *box == *other.box : box == other.box;
    }
  };

  Plain plain;
  std::shared_ptr<std::array<int, 2>> living_and_most = std::make_shared<std::array<int, 2>>();

  State boxed(const Plain::State& state) const {
    auto& [living, most] = *living_and_most;
    most = std::max(most, ++living);
    return {{new Plain::State(state), [counts = living_and_most](const Plain::State* old) {
               --counts->front();
               delete old;
             }}};
  }

  int hold_lock() const { return 0; }
  State start() const { return boxed(plain.start()); }
  Player to_move(const State& state) const { return plain.to_move(*state.box); }
  State after(const State& state, Move move) const { return boxed(plain.after(*state.box, move)); }
  std::optional<Player> winner(const State& state) const { return plain.winner(*state.box); }
  std::uint64_t hash(const State& state) const { return plain.hash(*state.box); }

  template <class Visit>
  void for_each_move(const State& state, Visit&& visit) const {
    plain.for_each_move(*state.box, visit);
  }
};

struct NodeTally {
  int entered = 0;
  int open = 0;

  template <class... Arguments>
  void enter(const Arguments&...) {
    ++entered, ++open;
  }
  void settle(NodeKind) {}
  void leave(Score) { --open; }
};

}  // namespace

TEST_CASE("a game under a lock is solved as retrograde analysis solves it") {
  const BoxedFour game{{{5, 4}}};
  Random random(1);
  for (int round = 0; round < 30; ++round) {
    auto state = game.start();
    for (int made = 0; made < 8 + round % 8 && !is_over(game, state); ++made) {
      state = game.after(state, *random_move(game, state, random));
    }
    const auto expected = *detail::solve_by_retrograde(game.plain, *state.box, {.all_moves = true});
    const auto found = solve(game, state, {.all_moves = round % 2 == 0});
    CHECK(found.value == expected.value);
    CHECK(found.distance == expected.distance);
    CHECK((found.best_moves == expected.best_moves));
    CHECK((round % 2 == 1 || found.values == expected.values));
  }
}

TEST_CASE("a solver counts the memory that states own, and frees it") {
  const BoxedFour game{{{7, 6}}};
  CHECK(!solve(game, game.start(), {.memory = 1 << 20}).value);
  const auto [living, most] = *game.living_and_most;
  CHECK(living == 0);
  CHECK(most < (1 << 20) / 1000 + 42 * 7);
}

TEST_CASE("an observer of your own sees every node of a search") {
  const BoxedFour game{{{4, 4}}};
  NodeTally tally;
  observed_search(game, History(game, game.start()), NoEvaluation{}, 3, {.pruning = false}, tally);
  CHECK(tally.entered == 4 + 16 + 64);
  CHECK(tally.open == 0);
}
