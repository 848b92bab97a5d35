#pragma once

#include <concepts>
#include <string>
#include <utility>

#include <games/play/custom_algorithm.hpp>
#include <games/runtime/builtin_games.hpp>
#include <games/runtime/registry.hpp>

namespace games {

namespace detail {

template <class Make, class G, class Expert>
concept AcceptsGame = std::invocable<const Make&, const G&, const EngineEvaluator<G, Expert>&,
                                     const SearcherSettings&>;

template <class Expert, Game G, class Make>
void add_if_accepted([[maybe_unused]] CustomAlgorithm& algorithm,
                     [[maybe_unused]] const Make& make) {
  if constexpr (AcceptsGame<Make, G, Expert>) {
    algorithm.add<G, Expert>(make);
  }
}

template <class Make>
constexpr bool accepts_a_builtin_game() {
  bool accepts = false;
  for_each_builtin_game([&]<class Expert, class... Types>(BuiltinGame<Expert, Types...>) {
    accepts = accepts || (AcceptsGame<Make, Types, Expert> || ...);
  });
  return accepts;
}

}  // namespace detail

/// Makes an algorithm that plays each built-in game for which `make(game, evaluator, settings)` can
/// be called. `make` returns a `Searcher`. Use `CustomAlgorithm::add` for games of your own.
template <class Make>
CustomAlgorithm describe_algorithm(std::string name, const Make& make) {
  static_assert(
      detail::accepts_a_builtin_game<Make>(),
      "make must take (game, evaluator, settings) for one of the built-in games at least");
  CustomAlgorithm algorithm(std::move(name));
  detail::for_each_builtin_game(
      [&]<class Expert, class... Types>(detail::BuiltinGame<Expert, Types...>) {
        (detail::add_if_accepted<Expert, Types>(algorithm, make), ...);
      });
  return algorithm;
}

}  // namespace games
