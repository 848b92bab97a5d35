#include <games/core/moves.hpp>
#include <games/engines/sixteen_soldiers.hpp>
#include <games/search/solve.hpp>

#include "support.hpp"

using namespace games;
using namespace games::detail::soldiers;
using detail::bit;

namespace {

template <class Visit>
void for_each_fortress(const Visit& visit) {
  for (const Fortress shape : fortress_shapes) {
    for (const Fortress image : reflections_of(shape)) visit(image);
  }
}

template <class Visit>
void for_each_subset(std::uint64_t set, const Visit& visit) {
  for (std::uint64_t subset = set;; subset = (subset - 1) & set) {
    visit(subset);
    if (subset == 0) return;
  }
}

bool holds_fortress_as(Player player, const SixteenSoldiers::State& state) {
  const ValueBounds bounds = SixteenSoldiersExpert{}.value_bounds({}, state);
  return (state.mover == player ? bounds.at_least : bounds.at_most) == Exact{0};
}

}  // namespace

TEST_CASE("no attacker, wherever he stands, takes a fortress's guard or gets inside") {
  const SixteenSoldiers game;
  for_each_fortress([&](Fortress shape) {
    // With every other point empty, he has all the moves that he could ever have.
    for (std::uint64_t left = points & ~shape.guards & ~shape.interior; left != 0;) {
      const SixteenSoldiers::State state{bit(detail::pop_lowest(left)), shape.guards};
      for (const auto move : legal_moves(game, state)) {
        REQUIRE(game.taken(state, move) == 0);
        REQUIRE((bit(move.to) & shape.interior) == 0);
      }
    }
    for_each_subset(shape.interior, [&](std::uint64_t inside) {
      if (inside == 0 || inside == shape.interior) return;
      const SixteenSoldiers::State state{shape.guards | inside, 0};
      REQUIRE(holds_fortress(state.own, 0));
      REQUIRE(std::ranges::any_of(legal_moves(game, state), [&](auto move) {
        return ((bit(move.from) | bit(move.to)) & ~shape.interior) == 0;
      }));
    });
  });
}

TEST_CASE("a side that is said to hold a fortress keeps it against random play") {
  const SixteenSoldiers game;
  Random random(1);
  int held = 0;
  int in_chain = 0;
  for_each_fortress([&](Fortress shape) {
    for (int attempt = 0; attempt < 12; ++attempt) {
      // A guard is sometimes missing, and an enemy sometimes inside.
      const auto some_of = [&](std::uint64_t set, int halvings) {
        while (halvings-- > 0) set &= random.next();
        return set;
      };
      std::uint64_t own = shape.guards ^ some_of(shape.guards, 4);
      own |= some_of(points, 2);
      std::uint64_t enemy = some_of(points & ~shape.interior, 1);
      enemy |= some_of(shape.interior, 3);
      SixteenSoldiers::State state{own, enemy & ~own};
      if (!holds_fortress_as(0, state)) continue;
      ++held;
      for (int ply = 0; ply < 40 && !game.is_over(state); ++ply) {
        auto moves = legal_moves(game, state);
        const auto broken = std::erase_if(
            moves, [&](auto move) { return !holds_fortress_as(0, game.after(state, move)); });
        REQUIRE((state.mover == 0 ? !moves.empty() : broken == 0));
        in_chain += state.jumper != SixteenSoldiers::no_point;
        state = game.after(state, moves[random.below(moves.size())]);
      }
      REQUIRE((!game.is_over(state) || game.winner(state) == 0));
    }
  });
  CHECK(held > 50);
  CHECK(in_chain > 50);
}

TEST_CASE("a wall of two ranks is a fortress, unless the triangle is full, empty or entered") {
  const std::uint64_t triangle = points_of("a1 c1 e1 b2 c2 d2");
  const std::uint64_t wall = white_home & ~triangle;
  for_each_subset(triangle, [&](std::uint64_t inside) {
    CHECK(holds_fortress(wall | inside, black_home) == (inside != 0 && inside != triangle));
  });
  CHECK_FALSE(holds_fortress(wall | points_of("a1"), points_of("c2")));
}

TEST_CASE("the solver proves draws by fortresses") {
  const SixteenSoldiers game;
  const auto solved = [&](std::string_view position) {
    return solve(game, game.parse_state(position), {}, SixteenSoldiersExpert{});
  };
  const auto one_way_to_hold = solved("bbb/bbb/b.b.b/...../..b../.bbb./.wwb./www/w.. w");
  CHECK(one_way_to_hold.value == 0);
  CHECK(one_way_to_hold.best_moves == std::vector{game.parse_move("a1-c1")});
  CHECK(solved("bbb/bbb/bbbbb/bbbbb/...../...../..w../www/www w").value == 0);
}

TEST_CASE("a compulsory capture can force a guard out, so that rule has no bounds") {
  const SixteenSoldiers game({.capture = sixteen_soldiers::Capture::compulsory});
  const auto state = game.parse_state("bbb/bbb/bbbbb/bb.bb/..b../wwwww/wwwww/.../w.. w");
  CHECK(holds_fortress(state.own, state.enemy));
  CHECK(SixteenSoldiersExpert{}.value_bounds(game, state) == ValueBounds{});
  REQUIRE(legal_moves(game, state) == std::vector{game.parse_move("c4xc6")});
  const auto next = game.after(state, game.parse_move("c4xc6"));
  CHECK_FALSE(holds_fortress_as(0, next));
}
