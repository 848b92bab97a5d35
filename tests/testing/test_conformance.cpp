#include <games/rules/battleship.hpp>
#include <games/rules/focus.hpp>
#include <games/rules/paratrooper.hpp>
#include <games/rules/sixteen_soldiers.hpp>
#include <games/rules/tac_tickle.hpp>
#include <games/rules/wythoff.hpp>
#include <games/testing/conformance.hpp>

#include "support.hpp"

using namespace games;

namespace {

/// The reference counts, as far as they are quick under the sanitizers. The Python tests take all.
std::vector<std::uint64_t> reference_perft(const std::string& game, const std::string& options) {
  std::vector<std::uint64_t> counts;
  for (const auto& row : support::reference_rows("perft.tsv")) {
    if (row[0] != game || row[1].find(options) == std::string::npos) continue;
    for (const auto count : detail::split(row[2], " "))
      counts.push_back(*detail::parse_integer(count));
  }
  std::erase_if(counts, [](std::uint64_t count) { return count > 5'000'000; });
  REQUIRE(counts.size() >= 3);
  return counts;
}

/// Tac-Tickle, but it miscounts.
struct Faulty : TacTickle {
  std::uint64_t count_moves(const State& state) const { return TacTickle::count_moves(state) | 1; }
};

struct Biased : TacTickle {
  std::optional<Move> random_move(const State& state, Random&) const {
    const auto moves = legal_moves(*this, state);
    return moves.empty() ? std::nullopt : std::optional(moves.front());
  }
};

/// Either player may pass for ever, and nothing ends that.
struct Endless {
  using State = int;
  using Move = int;

  State start() const { return 0; }
  Player to_move(State state) const { return state; }
  void for_each_move(State, auto&& visit) const { visit(0); }
  State after(State state, Move) const { return 1 - state; }
  std::optional<Player> winner(State) const { return std::nullopt; }
};

}  // namespace

TEST_CASE("Sixteen Soldiers conforms") {
  CHECK_NOTHROW(
      check_conformance(SixteenSoldiers(), {reference_perft("sixteen_soldiers", "{}"), 6}));
  CHECK_NOTHROW(
      check_conformance(SixteenSoldiers({.capture = sixteen_soldiers::Capture::compulsory}),
                        {reference_perft("sixteen_soldiers", "compulsory"), 6}));
}

TEST_CASE("Focus conforms") {
  CHECK_NOTHROW(check_conformance(Focus(), {reference_perft("focus", "{}"), 3, 500, 2}));
  CHECK_NOTHROW(
      check_conformance(Focus({focus::Colour::green, 2, focus::Draws::starter}), {{}, 3, 300, 2}));
}

TEST_CASE("Tac-Tickle conforms") {
  CHECK_NOTHROW(check_conformance(TacTickle(), {reference_perft("tac_tickle", "{}"), 20, 300, 4}));
  CHECK_NOTHROW(check_conformance(TacTickle({.height = 5}), {reference_perft("tac_tickle", "5")}));
}

TEST_CASE("the paratrooper conforms") {
  CHECK_NOTHROW(check_conformance(Paratrooper({.width = 4, .height = 4, .turns = 6}),
                                  {reference_perft("paratrooper", "\"width\": 4"), 40, 300, 5}));
  CHECK_NOTHROW(check_conformance(Paratrooper({5, 4, 4, paratrooper::Growth::last, 6}),
                                  {reference_perft("paratrooper", "last"), 40}));
  CHECK_NOTHROW(
      check_conformance(LargeParatrooper({.width = 16, .height = 16}), {{256}, 1, 300, 1}));
}

TEST_CASE("Wythoff's game conforms") {
  CHECK_NOTHROW(
      check_conformance(Wythoff({.piles = {7, 10}}), {reference_perft("wythoff", "7"), 100}));
  CHECK_NOTHROW(check_conformance(Wythoff({.misere = true}), {.games = 100}));
}

TEST_CASE("Battleship conforms") {
  // 20 of the first shots hit, and leave 99; the other 80 hand the enemy 100.
  CHECK_NOTHROW(check_conformance(Battleship(), {{100, 20 * 99 + 80 * 100}, 2, 300, 2}));
  const Battleship island({.ships = {3, 2, 1},
                           .mask = "..~../...../~...~/.....",
                           .numbers = false,
                           .shoot_again = false});
  CHECK_NOTHROW(check_conformance(island, {{17, 17 * 17}, 10}));
}

TEST_CASE("the kit names a fault") {
  CHECK_RAISES(check_conformance(Faulty()), Error, "count_moves");
  CHECK_RAISES(check_conformance(Biased()), Error, "favours");
  CHECK_RAISES(check_conformance(Endless()), Error, "draw_rules");
}

TEST_CASE("the soldiers' board has 37 points and 76 edges") {
  int ends = 0;
  for (const auto& link : detail::soldiers::links) ends += std::popcount(link.neighbours);
  CHECK(std::popcount(detail::soldiers::points) == 37);
  CHECK(ends == 2 * 76);
}
