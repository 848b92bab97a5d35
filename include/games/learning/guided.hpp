#pragma once

// Tree search with priors and values from a network, in place of random playouts.

#include <utility>
#include <vector>

#include <games/core/history.hpp>
#include <games/learning/guided/forest.hpp>

namespace games {

namespace detail {

template <EncodedGame G>
class GameForest final : public Forest {
 public:
  using State = typename G::State;

  GameForest(const G& game, Network network, const GuidedSettings& settings)
      : Forest(Encoding<G>(game).shapes(), std::move(network), settings, HiddenGame<G>),
        game_(game),
        encoding_(game) {}

  /// Adds an unfinished position: a state, or in a game with secrets the mover's view.
  template <class Position>
  void plant(const Position& position, const RepetitionHistory& repetition_history) {
    for (int guess = 0; guess < trees_a_position(); ++guess) {
      const std::size_t tree = add_tree();
      if (tree == roots_.size()) roots_.emplace_back();
      if constexpr (HiddenGame<G>) {
        roots_[tree].state = game_.imagine(position, random());
      } else {
        roots_[tree].state = position;
        roots_[tree].repetition_history = repetition_history;
      }
    }
  }

 private:
  /// A repetition history hashes whole states, so a search that may not know them ignores the draw
  /// rules.
  static constexpr bool sees_draws = LoopingGame<G> && !HiddenGame<G>;

  struct Root {
    State state{};
    RepetitionHistory repetition_history;
  };

  bool simulate(std::size_t tree) override {
    State state = roots_[tree].state;
    RepetitionHistory& repetition_history = roots_[tree].repetition_history;
    const int length = repetition_history.size();
    while (can_step_down()) {
      const auto move = encoding_.move_of(step_down(game_.to_move(state)));
      const State next = game_.after(state, move);
      if constexpr (sees_draws) repetition_history.push(game_, state, move, next);
      state = next;
    }
    const bool drawn = sees_draws && repetition_history.drawn();
    while (repetition_history.size() > length) repetition_history.pop();

    if (is_waiting()) return false;
    const Player mover = game_.to_move(state);
    if (is_over(game_, state)) {
      score(mover, static_cast<float>(final_value(game_, state, mover)));
    } else if (drawn) {
      score(mover, static_cast<float>(repetition_history.draw_value(mover)));
    } else {
      observe(game_, encoding_, state, mover, leaf_planes());
      mark_legal(game_, encoding_, state, leaf_actions());
      enqueue(mover);
    }
    return true;
  }

  G game_;
  Encoding<G> encoding_;
  std::vector<Root> roots_;
};

inline void check_unfinished(bool is_over) {
  if (is_over) throw IllegalMove("the game is over, so there is no move to choose");
}

}  // namespace detail

/// Searches the last position of a history. A stopped search still gives a legal action.
template <EncodedGame G>
  requires(!HiddenGame<G>)
GuidedAnalysis guided_search(const G& game, const History<G>& history, const Network& network,
                             const GuidedSettings& settings = {}, const Stop& stop = {}) {
  detail::check_unfinished(history.is_over(game));
  detail::GameForest<G> forest(game, network, settings);
  forest.plant(history.state(), history.repetition_history());
  return forest.grow(stop).front();
}

/// Searches several states that fit the mover's view, and adds up their visits.
template <EncodedGame G>
  requires HiddenGame<G>
GuidedAnalysis guided_search(const G& game, const typename G::View& view, const Network& network,
                             const GuidedSettings& settings = {}, const Stop& stop = {}) {
  detail::check_unfinished(is_over(game, view));
  detail::GameForest<G> forest(game, network, settings);
  forest.plant(view, detail::RepetitionHistory());
  return forest.grow(stop).front();
}

}  // namespace games
