#include <algorithm>
#include <array>
#include <cmath>
#include <memory>

#include <games/rules/focus.hpp>
#include <games/rules/paratrooper.hpp>
#include <games/rules/tac_tickle.hpp>
#include <games/rules/wythoff.hpp>
#include <games/search/solve.hpp>

#include "search/four_in_a_row.hpp"
#include "support.hpp"

using namespace games;

namespace {

template <class G>
typename G::State after_random_moves(const G& game, int count, Random& random) {
  auto state = game.start();
  for (int made = 0; made < count && !is_over(game, state); ++made) {
    state = game.after(state, *random_move(game, state, random));
  }
  return state;
}

/// Retrograde analysis visits every position, and shares no logic with proof search.
template <class G, class Expert = NoExpert>
void check_against_retrograde(const G& game, const typename G::State& state,
                              const Expert& expert = {}, int threads = 1) {
  const auto expected = *detail::solve_by_retrograde(game, state, {.all_moves = true});
  for (const bool all_moves : {false, true}) {
    const auto found = solve(game, state, {.all_moves = all_moves, .threads = threads}, expert);
    CHECK(found.value == expected.value);
    CHECK(found.at_least == expected.value);
    CHECK(found.at_most == expected.value);
    CHECK(found.distance == expected.distance);
    CHECK((found.best_moves == expected.best_moves));
    CHECK((!all_moves || found.values == expected.values));
  }
}

/// Knows the Wythoff positions with an empty pile.
struct OnePileOracle {
  std::optional<Exact> probe(const Wythoff&, const Wythoff::State& state) const {
    if (state.a != 0 && state.b != 0) return std::nullopt;
    return Exact{1, 1};
  }
};

/// Every kind of hint, each written in the most obvious way.
struct FourInARowHints {
  using Game = support::FourInARow;

  static std::optional<int> winning_move(const Game& game, Game::State state) {
    for (const int move : legal_moves(game, state)) {
      if (game.winner(game.after(state, move))) return move;
    }
    return std::nullopt;
  }

  ValueBounds value_bounds(const Game& game, Game::State state) const {
    if (winning_move(game, state)) return {{1, 1}, {1, 1}};
    return {.at_least = {-1, 2}, .at_most = {1, 3}};
  }

  void for_each_undominated(const Game& game, Game::State state, auto&& visit) const {
    std::optional<int> forced = winning_move(game, state);
    if (!forced) forced = winning_move(game, {state.enemy, state.own});
    if (!forced) return game.for_each_move(state, visit);
    visit(*forced);
  }

  int move_priority(const Game& game, Game::State, int move) const {
    return -std::abs(2 * move + 1 - game.width);
  }

  std::array<std::uint64_t, 2> exact_key(const Game& game, Game::State state) const {
    const std::array key{state.own, state.enemy};
    std::array<std::uint64_t, 2> image{};
    const int stride = game.height + 1;
    for (int column = 0; column < game.width; ++column) {
      for (const int side : {0, 1}) {
        image[side] = image[side] << stride | (key[side] >> column * stride) % (1U << stride);
      }
    }
    return std::min(key, image);
  }
};

/// Each side walks along a track of its own, a step either way, and nobody ever wins. The tracks
/// are too long for retrograde analysis.
struct Walk {
  struct State {
    std::array<int, 2> places{};
    Player mover = 0;

    bool operator==(const State&) const = default;
  };
  using Move = int;

  State start() const { return {}; }
  Player to_move(State state) const { return state.mover; }
  void for_each_move(State, auto&& visit) const { static_cast<void>(visit(-1) && visit(1)); }
  State after(State state, Move move) const {
    state.places[state.mover] += move;
    return {state.places, opponent(state.mover)};
  }
  std::optional<Player> winner(State) const { return std::nullopt; }
  std::uint64_t hash(State state) const {
    return hash_of(state.places[0], state.places[1], state.mover);
  }
  DrawRules draw_rules() const { return {}; }
  bool is_quiet(State, Move) const { return true; }
};

/// Knows that a side cannot lose once it has reached its fortress.
struct Fortresses {
  std::array<int, 2> places;

  ValueBounds value_bounds(const Walk&, Walk::State state) const {
    const auto is_safe = [&](Player player) { return state.places[player] >= places[player]; };
    return {{is_safe(state.mover) ? 0 : -1}, {is_safe(opponent(state.mover)) ? 0 : 1}};
  }
};

/// The first player ends the game with no winner by move 0, or else enters a random tree that is
/// too large to solve.
struct DrawOnOffer {
  struct State {
    int moves = 0;
    std::uint64_t path = 0;

    bool operator==(const State&) const = default;
  };
  using Move = int;

  State start() const { return {}; }
  Player to_move(State state) const { return state.moves % 2; }
  void for_each_move(State state, auto&& visit) const {
    if (state.moves == 200 || (state.moves == 1 && state.path == 0)) return;
    for (int move = 0; move < 4 && visit(move);) ++move;
  }
  State after(State state, Move move) const {
    return {state.moves + 1,
            state.moves == 0 ? static_cast<std::uint64_t>(move) : hash_of(state.path, move)};
  }
  std::optional<Player> winner(State state) const {
    return state.moves == 1 ? std::nullopt : std::optional<Player>(state.path % 2);
  }
};

/// One line of play, which the first player wins.
struct Corridor {
  using State = int;
  using Move = int;
  static constexpr int length = 1050;

  State start() const { return 0; }
  Player to_move(State) const { return 0; }
  void for_each_move(State step, auto&& visit) const {
    if (step < length) visit(1);
  }
  State after(State step, Move) const { return step + 1; }
  std::optional<Player> winner(State) const { return 0; }
};

/// Knows the last thousand steps, and cannot be copied.
struct CorridorOracle {
  std::unique_ptr<int> first_known = std::make_unique<int>(50);

  std::optional<Exact> probe(const Corridor&, int step) const {
    return step < *first_known ? std::nullopt : std::optional(Exact{1, Corridor::length - step});
  }
};

struct Braggart {
  std::optional<BasicSolution<Wythoff::Move>> solve(const Wythoff&, const Wythoff::State& state,
                                                    const SolveSettings&) const {
    if (state.a != 7) return std::nullopt;
    return BasicSolution<Wythoff::Move>{.value = 0};
  }
};

}  // namespace

TEST_CASE("solve: Connect Four is a draw on 4x4 and 5x4") {
  for (const int width : {4, 5}) {
    const support::FourInARow game{{width, 4}};
    const auto solution = solve(game, game.start());
    CHECK(solution.value == 0);
    CHECK(!solution.distance);
    CHECK(!solution.best_moves.empty());
  }
}

TEST_CASE("solve: values, distances and best moves agree with retrograde analysis") {
  Random random(1);
  const support::FourInARow four{{5, 4}};
  const Paratrooper paratrooper({.width = 4, .height = 4, .turns = 6});
  for (int round = 0; round < 40; ++round) {
    check_against_retrograde(four, after_random_moves(four, 9 + round % 10, random));
    check_against_retrograde(paratrooper, after_random_moves(paratrooper, 8 + round % 5, random));
    const Wythoff wythoff(
        {.piles = {random.below(15), random.below(15)}, .misere = round % 2 == 0});
    check_against_retrograde(wythoff, wythoff.start());
  }
}

TEST_CASE("solve: hints and threads change no value, distance or best move") {
  Random random(3);
  const support::FourInARow four{{5, 4}};
  for (int round = 0; round < 40; ++round) {
    const auto state = after_random_moves(four, 8 + round % 10, random);
    check_against_retrograde(four, state, FourInARowHints{}, 1 + round % 3);
  }
}

TEST_CASE("solve: threads agree with one thread on proofs that make the table grow") {
  Random random(4);
  const support::FourInARow four{{6, 5}};
  for (int round = 0; round < 8; ++round) {
    const auto state = after_random_moves(four, 8, random);
    const auto alone = solve(four, state);
    const auto shared = solve(four, state, {.threads = 2 + round % 3});
    REQUIRE(alone.value);
    CHECK(shared.value == alone.value);
    CHECK(shared.distance == alone.distance);
  }
  CHECK_RAISES(solve(four, four.start(), {.threads = 0}), InvalidOption, "threads");
}

TEST_CASE("solve: a win that is too long for a score has no distance") {
  CHECK(solve(Corridor{}, 49, {}, CorridorOracle{}).distance == 1001);
  const auto solution = solve(Corridor{}, 0, {.threads = 2}, CorridorOracle{});
  CHECK(solution.value == 1);
  CHECK(!solution.distance);
}

TEST_CASE("solve: gives bounds where it has no value") {
  const DrawOnOffer game;
  const auto solution = solve(game, game.start(), {.memory = 1 << 23});
  CHECK(!solution.value);
  CHECK(solution.at_least == 0);
  CHECK(solution.at_most == 1);
}

TEST_CASE("solve: a side that can reach a fortress cannot lose") {
  const Walk game;
  const auto solved = [&](int first, int second) {
    return solve(game, game.start(), {.memory = 1 << 20}, Fortresses{{first, second}});
  };
  const auto bounds = [](const auto& solution) {
    return std::pair(solution.at_least, solution.at_most);
  };
  constexpr int out_of_reach = 5000;
  CHECK((bounds(solved(4, out_of_reach)) == std::pair(0, 1)));
  CHECK((bounds(solved(out_of_reach, 4)) == std::pair(-1, 0)));
  CHECK(solved(4, 3).value == 0);
  CHECK(std::ranges::count(solved(4, 3).best_moves, 1) == 1);
}

TEST_CASE("solve: reports progress, and an error in the report comes out") {
  const Focus game;
  for (const int threads : {1, 2}) {
    const auto report = [](const SolveProgress& progress) {
      CHECK(progress.positions > 0);
      CHECK(progress.seconds > 0);
      throw Error("enough");
    };
    CHECK_RAISES(
        solve(game, game.start(), {.seconds = 1e6, .threads = threads, .on_progress = report}),
        Error, "enough");
  }
}

TEST_CASE("solve: a solution unpacks as it did in release 0.1") {
  const Wythoff game;
  const auto [value, distance, best_moves, values] = solve(game, {1, 1});
  CHECK(value == 1);
  CHECK(distance == 1);
  CHECK(best_moves.size() == 1);
  CHECK(values.empty());
}

TEST_CASE("solve: a game without a hash, and a table too small for the proof") {
  Random random(2);
  const support::FourInARow hashed{{5, 4}};
  const support::BareFourInARow bare{5, 4};
  for (int round = 0; round < 10; ++round) {
    const auto state = after_random_moves(hashed, 10, random);
    CHECK(solve(bare, state).value == solve(hashed, state).value);
  }
  const support::FourInARow small{{4, 4}};
  CHECK(solve(small, small.start(), {.seconds = 1e6, .memory = 200'000}).value == 0);
}

TEST_CASE("solve: forced results in a game that loops, with no room for all its positions") {
  const TacTickle game;
  int checked = 0;
  for (const auto& row : support::reference_rows("tac_tickle_values.tsv")) {
    if (row[1] == "0" || std::stoi(row[2]) > 9 || row[0].size() != 21) continue;
    const auto state = game.parse_state(row[0]);
    const auto solution = solve(game, state, {.memory = 1 << 22});
    CHECK(solution.value == std::stoi(row[1]));
    REQUIRE(solution.distance == std::stoi(row[2]));
    for (const auto move : solution.best_moves) {
      CHECK(solve(game, game.after(state, move), {.memory = 1 << 22}).distance ==
            *solution.distance - 1);
    }
    ++checked;
  }
  CHECK(checked > 20);
  CHECK(!solve(game, game.start(), {.memory = 1 << 20}).value);
}

TEST_CASE("solve: a draw by endless play") {
  const TacTickle game;
  const auto solution = solve(game, game.start());
  CHECK(solution.value == 0);
  CHECK(solution.best_moves.size() == 2);
}

TEST_CASE("solve: gives up on a hopeless position, and on a stop") {
  const Focus focus;
  const auto spent = solve(focus, focus.start(), {.memory = 1 << 20, .all_moves = true});
  CHECK(!spent.value);
  CHECK(spent.best_moves.empty());
  CHECK(spent.values.size() == count_moves(focus, focus.start()));

  const Wythoff huge({.piles = {wythoff::max_pile, wythoff::max_pile - 5}});
  CHECK(!solve(huge, huge.start(), {.memory = 1 << 20}).value);
  CHECK_RAISES(solve(huge, huge.start(), {.all_moves = true}), TooLarge, "moves");

  const SolveSettings stopped;
  stopped.stop.request();
  CHECK(!solve(focus, focus.start(), stopped).value);
  CHECK(!solve(focus, focus.start(), {.seconds = 0}).value);
  CHECK_RAISES(solve(focus, focus.start(), {.seconds = std::nan("")}), InvalidOption, "seconds");
}

TEST_CASE("solve: asks the expert") {
  const Wythoff game;
  CHECK(solve(game, {7, 9}, {}, Braggart{}).value == 0);
  CHECK(solve(game, {6, 10}, {}, Braggart{}).value == -1);

  const auto probed = solve(game, {6, 11}, {}, OnePileOracle{});
  CHECK(probed.value == 1);
  CHECK((probed.best_moves == std::vector<Wythoff::Move>{{0, 1}}));
  CHECK(solve(game, {0, 9}, {}, OnePileOracle{}).distance == 1);
}
