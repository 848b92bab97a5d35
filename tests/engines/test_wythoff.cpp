#include <array>
#include <limits>
#include <set>

#include <games/engines/wythoff/big.hpp>
#include <games/search/retrograde.hpp>

#include "support.hpp"

using namespace games;

namespace {

Wythoff::Move choose(const Wythoff& game, const Wythoff::State& state, int level,
                     std::uint64_t seed) {
  const auto advice = WythoffExpert{}.advise(game, {game, state}, {.level = level, .seed = seed});
  REQUIRE(game.is_legal(state, advice->best_move));
  return advice->best_move;
}

Player winner_between(const Wythoff& game, std::array<int, 2> levels, std::uint64_t seed) {
  auto state = game.start();
  for (int moves = 0; !is_over(game, state); ++moves) {
    REQUIRE(moves < 1000);
    state = game.after(state, choose(game, state, levels[state.mover], seed));
  }
  return *game.winner(state);
}

}  // namespace

TEST_CASE("wythoff: the closed form agrees with the generic solver") {
  for (const bool misere : {false, true}) {
    const Wythoff game({.piles = {110, 110}, .misere = misere});
    detail::Retrograde values(game, game.start(), std::size_t{1} << 30, {});
    for (std::uint64_t a = 0; a < 108; a += a < 16 ? 1 : 15) {
      for (std::uint64_t b = 0; b < 108; ++b) {
        const Wythoff::State state{a, b};
        const auto expected = detail::solve_from_successors(
            game, state, true, [&](const auto& next) { return values.value_of(next); });
        const bool all_moves = a + b < 40;
        const auto found = *WythoffExpert{}.solve(game, state, {.all_moves = all_moves});
        CHECK(found.value == expected.value);
        CHECK(found.distance == expected.distance);
        CHECK(found.best_moves.empty() == expected.best_moves.empty());
        for (const auto move : found.best_moves)
          CHECK(std::ranges::count(expected.best_moves, move) == 1);
        CHECK((!all_moves || found.values == expected.values));
        CHECK(wythoff::is_cold(a, b, misere) == (expected.value == -1));
        const auto move = wythoff::best_move(a, b, misere);
        REQUIRE(move.has_value() == (expected.value == 1 && a + b > 0));
        if (move) CHECK(std::ranges::count(expected.best_moves, *move) == 1);
      }
    }
  }
}

TEST_CASE("wythoff: Fibonacci pairs of any size") {
  // Consecutive Fibonacci numbers give the best approximations to phi. Every second pair is a
  // P-position.
  BigInt a = 1;
  BigInt b = 2;
  for (int index = 0; index < 400; ++index, a = std::exchange(b, a + b)) {
    const bool cold = index % 2 == 0;
    CHECK(wythoff::is_cold(a, b) == cold);
    CHECK(wythoff::is_cold(b, a) == cold);
    const auto move = wythoff::best_move(a, b);
    REQUIRE(move.has_value() != cold);
    if (move) CHECK(wythoff::is_cold(a - move->a, b - move->b));
    if (b > std::numeric_limits<std::uint64_t>::max()) continue;
    const auto plain = [](const BigInt& pile) { return static_cast<std::uint64_t>(pile); };
    CHECK(wythoff::is_cold(plain(a), plain(b)) == cold);
    if (cold) continue;
    CHECK(
        (wythoff::best_move(plain(a), plain(b)) == Wythoff::Move{plain(move->a), plain(move->b)}));
  }
  CHECK_RAISES(wythoff::is_cold(-1, 2), InvalidOption, "negative");
  CHECK_RAISES(wythoff::best_move(BigInt{1}, -a), InvalidOption, "negative");
  CHECK_RAISES(wythoff::grundy(a, b), TooLarge, "5000");
}

TEST_CASE("wythoff: Grundy values") {
  constexpr std::array diagonal = {0,  2,  1,  6, 7,  8,  3,  5,  4,  16,
                                   14, 15, 10, 9, 11, 20, 13, 21, 12, 25};
  for (int n = 0; n < std::ssize(diagonal); ++n) CHECK(wythoff::grundy(n, n) == diagonal[n]);

  constexpr int size = 70;
  const Wythoff game;
  std::array<std::array<int, size>, size> table{};
  for (std::uint64_t a = 0; a < size; ++a) {
    for (std::uint64_t b = 0; b < size; ++b) {
      std::set<int> met;
      for (const auto move : legal_moves(game, Wythoff::State{a, b}))
        met.insert(table[a - move.a][b - move.b]);
      while (met.contains(table[a][b])) ++table[a][b];
      if (b % 3 == 0) CHECK(wythoff::grundy(a, b) == table[a][b]);
    }
  }
  CHECK(wythoff::grundy(0, 5000) == 5000);
  CHECK_RAISES(wythoff::grundy(0, 5001), TooLarge, "5000");
}

TEST_CASE("wythoff: each level beats the one below, and the top level never errs") {
  Random random(1);
  for (int level = 2; level <= max_level; ++level) {
    int wins = 0;
    for (int round = 0; round < 400; ++round) {
      const Wythoff game({.piles = {5 + random.below(20), 5 + random.below(20)}});
      const Player stronger = round % 2;
      wins +=
          winner_between(game, {level - stronger, level - 1 + stronger}, random.next()) == stronger;
    }
    CHECK(wins > 210);
  }
  for (const bool misere : {false, true}) {
    const Wythoff game({.piles = {wythoff::max_pile, wythoff::max_pile - 9999}, .misere = misere});
    for (int level = 1; level <= max_level; ++level)
      CHECK(winner_between(game, {max_level, level}, 1) == 0);
  }
}
