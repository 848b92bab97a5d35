#pragma once

// Checks of a game, an expert, an encoding and a board, which run with any test framework or none.

#include <algorithm>
#include <cstdint>
#include <string>
#include <unordered_map>
#include <vector>

#include <games/search/alpha_beta.hpp>
#include <games/search/minimax.hpp>
#include <games/search/perft.hpp>
#include <games/testing/display_checks.hpp>
#include <games/testing/encoding_checks.hpp>
#include <games/testing/expert_checks.hpp>

namespace games {

namespace detail {

/// Pseudorandom scores, so that a search which wrongly skips a position gets a different result.
struct ArbitraryEvaluation {
  template <Game G>
  Score evaluate(const G& game, const typename G::State& state) const {
    std::uint64_t key = count_moves(game, state);
    if constexpr (HashedGame<G>) key = game.hash(state);
    return static_cast<Score>(hash_of(key) % 2001) - 1000;
  }
};

template <Game G>
class Conformance : RandomPositions<G> {
 public:
  static_assert(
      HiddenGame<G> || !requires { typename G::View; },
      "a game with a View needs view and imagine, and to_move and for_each_move of a view");

  using RandomPositions<G>::RandomPositions;

  void run() {
    Base::raise_if_fault(game_hook_fault<G>());
    for (std::size_t depth = 1; depth <= settings_.perft.size(); ++depth) {
      const std::uint64_t count = perft(game_, state_, static_cast<int>(depth));
      require(count == settings_.perft[depth - 1],
              concat("perft(", depth, ") is ", count, ", not ", settings_.perft[depth - 1]));
    }
    this->for_each_position([this](const History<G>& history, const std::vector<Move>& moves) {
      check_moves(moves);
      if constexpr (NotatedGame<G>) check_notation(moves);
      if constexpr (HashedGame<G>) check_hash();
      if constexpr (HiddenGame<G>) check_view(moves);
      if (history.is_over(game_)) return;
      if (random_.below(32) == 0) check_search(history);
      if (random_.below(16) == 0 && moves.size() <= 100) check_uniformity(moves);
      require(LoopingGame<G> || std::ranges::count(history.states(), state_) == 1,
              HashedGame<G>
                  ? "a position came again, so the game needs draw_rules and is_quiet"
                  : "a position came again, so the game needs hash, draw_rules and is_quiet");
    });
  }

 private:
  using Base = RandomPositions<G>;
  using State = typename G::State;
  using Move = typename G::Move;
  using Base::contains;
  using Base::game_;
  using Base::random_;
  using Base::require;
  using Base::settings_;
  using Base::state_;

  void check_moves(const std::vector<Move>& moves) {
    const Player mover = game_.to_move(state_);
    require(mover == 0 || mover == 1, "to_move is neither 0 nor 1");
    require(count_moves(game_, state_) == moves.size(),
            "count_moves differs from the moves listed");
    require(is_over(game_, state_) == moves.empty(), "is_over differs from having no move");
    const std::optional<Player> winner = moves.empty() ? game_.winner(state_) : std::optional(0);
    require(winner.value_or(0) == 0 || winner == 1, "winner is neither 0 nor 1");

    const std::size_t wanted = 1 + random_.below(moves.size() + 1);
    std::size_t visited = 0;
    game_.for_each_move(state_, [&](Move) { return ++visited < wanted; });
    require(visited == std::min(wanted, moves.size()), "for_each_move goes on after false");

    for (const Move move : moves) {
      require(std::count(moves.begin(), moves.end(), move) == 1, "a move is listed twice");
      if (seen_moves_.size() < 500 && !contains(seen_moves_, move)) seen_moves_.push_back(move);
      require(is_legal(game_, state_, move), "is_legal refuses a listed move");
    }
    for (const Move move : seen_moves_) {
      require(!is_legal(game_, state_, move) || contains(moves, move),
              "is_legal accepts a move that is not listed");
    }
    const auto drawn = random_move(game_, state_, random_);
    require(drawn ? contains(moves, *drawn) : moves.empty(), "random_move is not a listed move");
    if constexpr (hooks::ForEachCapture<G>) check_captures(moves);
  }

  /// A uniform `random_move` falls outside these bounds less than once in a billion times.
  void check_uniformity(const std::vector<Move>& moves) {
    std::vector<Move> drawn(100 * moves.size());
    for (Move& move : drawn) move = random_move(game_, state_, random_).value_or(moves.front());
    for (const Move move : moves) {
      const auto times = std::count(drawn.begin(), drawn.end(), move);
      require(times > 40 && times < 175, "random_move favours some moves");
    }
  }

  void check_captures(const std::vector<Move>& moves) const {
    std::vector<Move> captures;
    game_.for_each_capture(state_, [&](Move move) { return captures.push_back(move), true; });
    std::vector<Move> taking = moves;
    std::erase_if(taking, [&](Move move) { return taken(game_, state_, move) == 0; });
    require(std::is_permutation(captures.begin(), captures.end(), taking.begin(), taking.end()),
            "for_each_capture differs from the moves for which taken is above 0");
  }

  void check_notation(const std::vector<Move>& moves) const {
    const State reread =
        settings_.reads_positions ? game_.parse_state(game_.format_state(state_)) : state_;
    require(reread == state_, "the position changes when it is printed and parsed");
    if constexpr (HashedGame<G>)
      require(game_.hash(reread) == game_.hash(state_), "equal states hash apart");
    for (const Move move : moves) {
      require(game_.parse_move(game_.format_move(move)) == move,
              "a move changes when it is printed and parsed");
      if constexpr (TurnNotatedGame<G>) {
        require(game_.parse_turn_moves(game_.format_move(move)) == std::vector{move},
                "parse_turn_moves differs from parse_move");
      }
    }
  }

  void check_hash() {
    const auto& first = by_hash_.try_emplace(game_.hash(state_), state_).first->second;
    require(first == state_, "two different states hash alike");
  }

  void check_view(const std::vector<Move>& moves) {
    const Player mover = game_.to_move(state_);
    const auto view = game_.view(state_, mover);
    require(legal_moves(game_, view) == moves, "the mover's view lists other moves than the state");
    if constexpr (hooks::NotatedViews<G>) {
      require(moves.empty() || game_.parse_view(game_.format_view(view)) == view,
              "a view changes when it is printed and parsed");
    }
    if (moves.empty() || random_.below(32) != 0) return;
    require(game_.view(game_.imagine(view, random_), mover) == view,
            "an imagined state does not fit its view");
  }

  void check_search(const History<G>& history) const {
    const Limits limits{.depth = settings_.search_depth};
    constexpr int capture_depth = 2;
    const auto expected =
        minimax(game_, history, ArbitraryEvaluation{}, limits, {.all_moves = true}, capture_depth);
    AlphaBeta search(game_, ArbitraryEvaluation{},
                     {.selective = false, .capture_depth = capture_depth});
    const auto actual = search.analyze(history, limits);
    require(actual.score == expected.score, "alpha-beta's score differs from minimax's");
    const std::pair best(actual.best_move, expected.score);
    require(
        std::find(expected.scores.begin(), expected.scores.end(), best) != expected.scores.end(),
        "alpha-beta's move is not one of minimax's best");
  }

  std::vector<Move> seen_moves_;
  std::unordered_map<std::uint64_t, State> by_hash_;
};

}  // namespace detail

/// Plays seeded random games and checks that the game's members agree with each other and with the
/// searches. Raises `Error`, naming the first fault and its position.
template <Game G>
void check_conformance(const G& game, const ConformanceSettings& settings = {}) {
  detail::Conformance<G>(game, settings).run();
}

}  // namespace games
