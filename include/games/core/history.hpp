#pragma once

#include <optional>
#include <vector>

#include <games/core/game.hpp>
#include <games/core/moves.hpp>
#include <games/core/trail.hpp>

namespace games {

/// The draw rules that a game asks for; none if it cannot loop.
template <Game G>
DrawRules default_draw_rules(const G& game) {
  if constexpr (LoopingGame<G>) {
    return game.draw_rules();
  } else {
    return {};
  }
}

/// A position, the play that led to it, and the draw rules in force: where a search starts.
template <Game G>
class History {
 public:
  using State = typename G::State;
  using Move = typename G::Move;

  History(const G& game, const State& first) : History(game, first, default_draw_rules(game)) {}

  History([[maybe_unused]] const G& game, const State& first, DrawRules rules)
      : states_{first}, trail_(LoopingGame<G> ? rules : DrawRules{}) {
    if constexpr (LoopingGame<G>) trail_.push(game.hash(first), 0);
  }

  const State& state() const { return states_.back(); }
  const std::vector<State>& states() const { return states_; }
  const std::vector<Move>& moves() const { return moves_; }
  const detail::Trail& trail() const { return trail_; }

  /// The move must be legal.
  void push(const G& game, Move move) {
    const State next = game.after(state(), move);
    if constexpr (LoopingGame<G>) trail_.push(game, state(), move, next);
    states_.push_back(next);
    moves_.push_back(move);
  }

  /// There must be a move to take back.
  void pop() {
    if constexpr (LoopingGame<G>) trail_.pop();
    states_.pop_back();
    moves_.pop_back();
  }

  /// By the game's rules or by the draw rules.
  bool is_over(const G& game) const { return games::is_over(game, state()) || trail_.drawn(); }

  /// Nothing for a draw, or while play goes on.
  std::optional<Player> winner(const G& game) const {
    if (games::is_over(game, state())) return game.winner(state());
    return trail_.drawn() ? trail_.rules().awarded_to : std::nullopt;
  }

 private:
  std::vector<State> states_;
  std::vector<Move> moves_;
  detail::Trail trail_;
};

}  // namespace games
