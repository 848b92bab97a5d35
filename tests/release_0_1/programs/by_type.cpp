// The six games by type. Each search is compiled for one game only, to keep the build short.

#include <algorithm>
#include <bit>
#include <cstdint>
#include <type_traits>

#include <games/core/history.hpp>
#include <games/core/moves.hpp>
#include <games/engines/battleship.hpp>
#include <games/engines/focus.hpp>
#include <games/engines/paratrooper.hpp>
#include <games/engines/sixteen_soldiers.hpp>
#include <games/engines/tac_tickle.hpp>
#include <games/engines/wythoff.hpp>
#include <games/engines/wythoff/big.hpp>
#include <games/games.hpp>
#include <games/play/batch.hpp>
#include <games/play/engine.hpp>
#include <games/play/match.hpp>
#include <games/play/self_play.hpp>
#include <games/rules/battleship.hpp>
#include <games/rules/battleship/encoding.hpp>
#include <games/rules/focus.hpp>
#include <games/rules/focus/encoding.hpp>
#include <games/rules/paratrooper.hpp>
#include <games/rules/paratrooper/encoding.hpp>
#include <games/rules/sixteen_soldiers.hpp>
#include <games/rules/sixteen_soldiers/encoding.hpp>
#include <games/rules/tac_tickle.hpp>
#include <games/rules/tac_tickle/encoding.hpp>
#include <games/rules/wythoff.hpp>
#include <games/rules/wythoff/encoding.hpp>
#include <games/search/alpha_beta.hpp>
#include <games/search/guided.hpp>
#include <games/search/mcts.hpp>
#include <games/search/minimax.hpp>
#include <games/search/perft.hpp>
#include <games/search/solve.hpp>

#include "support.hpp"

using games::SixteenSoldiers;
using games::TacTickle;

namespace {

constexpr const char* white_wins_at_once = "b.b./w..b/..wb/ww.. w";

struct CountSoldiers {
  games::Score evaluate(const SixteenSoldiers&, const SixteenSoldiers::State& state) {
    return games::piece_score * (std::popcount(state.own) - std::popcount(state.enemy));
  }
};

void knows_nothing(const games::NetworkQuery& query) {
  std::fill(query.priors.begin(), query.priors.end(), 1.0F);
  std::fill(query.values.begin(), query.values.end(), 0.0F);
}

/// `sequences` is the number of ways to make the first two moves.
template <class G>
void check_rules(const G& game, const std::string& first_move, std::uint64_t sequences) {
  static_assert(games::HashedGame<G> && games::NotatedGame<G> && games::EncodedGame<G>);
  CAPTURE(first_move);
  games::Random random(1);
  const typename G::State state = games::start(game, random);
  const typename G::Move move = game.parse_move(first_move);
  CHECK(game.format_move(move) == first_move);
  CHECK(game.parse_state(game.format_state(state)) == state);
  CHECK(game.hash(game.after(state, move)) != game.hash(state));
  CHECK(games::is_legal(game, state, move));
  CHECK(games::is_legal(game, state, *games::random_move(game, state, random)));
  CHECK(games::legal_moves(game, state).size() == games::count_moves(game, state));
  CHECK_FALSE(games::is_over(game, state));
  CHECK(games::perft(game, state, 2) == sequences);
  const games::Encoding<G> encoding(game);
  CHECK(encoding.move_of(encoding.action_of(move)) == move);
}

}  // namespace

TEST_CASE("each game has its rules, options, notation and encoding") {
  // Every first shot leaves 8 cells to the other player, or after one of two hits 7 to the same.
  check_rules(games::Battleship({.width = 4, .height = 2, .ships = {2}, .numbers = false}), "a1",
              6 * 8 + 2 * 7);
  check_rules(games::Focus({.starter = games::focus::Colour::red,
                            .captures_to_win = 6,
                            .draws = games::focus::Draws::starter}),
              "b7-b6", 4460);
  check_rules(games::Paratrooper({.width = 5,
                                  .height = 4,
                                  .neighbours = 4,
                                  .growth = games::paratrooper::Growth::last,
                                  .turns = 6}),
              "b2", 20 * 19);
  check_rules(games::LargeParatrooper({.width = 9, .height = 9}), "i9", 81 * 80);
  check_rules(SixteenSoldiers({.capture = games::sixteen_soldiers::Capture::compulsory}), "c4-c5",
              21);
  check_rules(TacTickle({.height = 5}), "a1-a2", 22);
  check_rules(games::Wythoff({.piles = {7, 10}, .misere = true}), "3,3", 353);
}

TEST_CASE("a history lends its states and moves as vectors, and sees a repetition") {
  const TacTickle game;
  games::History<TacTickle> history(game, game.start(), {.repetitions = 2, .quiet_limit = 0});
  static_assert(std::is_same_v<decltype(history.states()), const std::vector<TacTickle::State>&>);
  static_assert(std::is_same_v<decltype(history.moves()), const std::vector<TacTickle::Move>&>);
  const std::vector<TacTickle::State>& states = history.states();
  const std::vector<TacTickle::Move>& moves = history.moves();
  for (const char* move : {"a1-a2", "a4-a3", "a2-a1", "a3-a4"}) {
    CHECK_FALSE(history.is_over(game));
    history.push(game, game.parse_move(move));
  }
  CHECK(history.is_over(game));
  CHECK_FALSE(history.winner(game).has_value());
  // The references were taken before the moves, and must have followed them.
  REQUIRE(states.size() == 5);
  REQUIRE(moves.size() == 4);
  CHECK(states[1] == game.after(states[0], moves[0]));
  history.pop();
  CHECK(moves.size() == 3);
  CHECK(states.back() == history.state());
}

TEST_CASE("alpha-beta at full width scores as minimax does") {
  const SixteenSoldiers game;
  games::History history(game, game.start());
  history.push(game, game.parse_move("c4-c5"));
  games::AlphaBeta search(
      game, CountSoldiers{},
      {.selective = false, .capture_depth = 0, .noise = 0, .threads = 1, .memory = 1 << 20});
  const games::BasicAnalysis<SixteenSoldiers::Move> greedy =
      search.analyze(history.state(), {.depth = 1});
  CHECK(game.format_move(greedy.best_move) == "c6xc4");
  CHECK(greedy.score == 1);
  CHECK(greedy.depth == 1);
  CHECK(greedy.nodes > 0);
  CHECK(search.analyze(history, {.depth = 3}, {.all_moves = true}, 7).score ==
        games::minimax(game, history, CountSoldiers{}, {.depth = 3}, {}, 0).score);
}

TEST_CASE("tree search proves a win") {
  const TacTickle game;
  const auto state = game.parse_state(white_wins_at_once);
  games::Mcts search(game, games::NoEvaluation{},
                     {.exploration = 1.0F, .rollout_moves = 10, .threads = 1, .memory = 1 << 20});
  const auto analysis = search.analyze(state, {.nodes = 1000, .seconds = 60, .stop = {}});
  CHECK(game.format_move(analysis.best_move) == "c2-c1");
  CHECK(analysis.score > games::win_score / 2);
  CHECK(games::final_value(game, game.after(state, analysis.best_move), 0) == 1);
}

TEST_CASE("a typed match is played by a typed engine, and is found inside a named one") {
  const games::Focus game;
  games::BasicMatch<games::Focus> match(game);
  games::BasicEngine<games::Focus, games::FocusExpert> engine(game, {.level = 1, .seed = 1});
  match.play("b7-b6");
  CHECK(match.to_move() == 1);
  CHECK_THROWS_AS(match.play("b6-b5"), games::IllegalMove);
  match.play(engine.choose(match));
  CHECK(match.is_legal(engine.reseeded(2).analyze(match.view()).best_move));
  match.undo();
  CHECK(match.history().moves().size() == 1);
  CHECK_FALSE(match.is_over());

  games::Match named("focus");
  named.play("b7-b6");
  const auto* inside = named.get_if<games::BasicMatch<games::Focus>>();
  REQUIRE(inside != nullptr);
  CHECK(inside->state() == match.state());
  CHECK(inside->legal_moves().size() == match.legal_moves().size());
  CHECK(named.get_if<TacTickle>() == nullptr);
}

TEST_CASE("the paratrooper is solved with its expert") {
  const games::Paratrooper game({.width = 4, .height = 4, .turns = 5});
  CHECK(games::solve(game, game.start(), {.seconds = 60}, games::ParatrooperExpert{}).value == 1);
  CHECK(games::paratrooper::most_crosses({.width = 4, .height = 4}) ==
        games::paratrooper::Bounds{.at_least = 6, .at_most = 6});
}

TEST_CASE("the other experts answer") {
  const TacTickle tac_tickle;
  const auto won = tac_tickle.parse_state(white_wins_at_once);
  CHECK(games::TacTickleExpert{}.solve(tac_tickle, won, {}).value().distance == 1);

  const SixteenSoldiers soldiers;
  const auto ahead = soldiers.parse_state("b../.../...../...../...../wwwww/wwwww/www/www w");
  CHECK(games::SixteenSoldiersExpert{}.evaluate(soldiers, ahead) > 0);

  const games::Battleship sea({.width = 3, .height = 1, .ships = {2}});
  const games::BasicMatch<games::Battleship> match(sea, 1);
  const games::Battleship::View view = match.view();
  CHECK(match.is_legal(games::BattleshipExpert{}.advise(sea, view, {.level = 2})->best_move));

  const games::Wythoff wythoff;
  CHECK(games::WythoffExpert{}.solve(wythoff, wythoff.start(), {}).value().distance == 11);
}

TEST_CASE("Wythoff's game has a closed form, for piles of any size") {
  CHECK(games::wythoff::is_cold(6, 10));
  CHECK(games::wythoff::is_cold(2, 2, true));
  CHECK(games::wythoff::best_move(13, 21) == games::Wythoff::Move{0, 13});
  CHECK(games::wythoff::grundy(9, 9) == 16);
  const games::BigInt a("1000000000000000000000000000000");
  const games::BigInt b("1000000000000000000000000000005");
  CHECK(games::wythoff::best_move(a, b).value().a.str() == "999999999999999999999999999992");
}

TEST_CASE("a typed batch steps, and a network searches and plays it") {
  const TacTickle game;
  const games::Encoding<TacTickle> encoding(game);
  games::BasicBatch<TacTickle> batch(game, {.size = 2, .max_steps = 3});
  const auto move = game.parse_move("a1-a2");
  batch.step(std::vector<int>(2, encoding.action_of(move)));
  CHECK(batch.state(1) == game.after(game.start(), move));
  CHECK(batch.to_move()[0] == 1);
  CHECK(batch.observations().size() == 2 * encoding.shapes().observation_size());
  CHECK(batch.legal_mask().size() == 2 * 48);
  CHECK(batch.take(std::vector<std::size_t>{0, 0, 1}).size() == 3);
  CHECK(games::self_play(batch, knows_nothing, {.search = {.simulations = 4}}).size() == 4);

  const games::History history(game, game.parse_state(white_wins_at_once));
  CHECK(games::guided_search(game, history, knows_nothing, {.batch_size = 8}).action ==
        encoding.action_of(game.parse_move("c2-c1")));
}
