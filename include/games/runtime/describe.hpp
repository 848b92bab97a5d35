#pragma once

#include <memory>
#include <string>
#include <type_traits>
#include <utility>

#include <games/runtime/models.hpp>
#include <games/runtime/registry.hpp>

namespace games {

namespace detail {

/// Ends the reading of options, and starts a match. `deal(random)` gives the game's first state.
template <class Expert, NotatedGame G, class Deal>
std::unique_ptr<AnyMatch> open_match(const G& game, OptionReader& options, const Setup& setup,
                                     const Deal& deal) {
  const DrawRules rules =
      LoopingGame<G> ? read_draw_rules(default_draw_rules(game), options) : DrawRules{};
  OptionAccess::refuse_unread(options);
  Random random = dealing_random<G>(setup.seed);
  const auto first = setup.position ? game.parse_state(*setup.position) : deal(random);
  return std::make_unique<MatchModel<G, Expert>>(BasicMatch<G>(game, first, rules));
}

template <class Expert, NotatedGame G>
std::unique_ptr<AnyMatch> open_match(const G& game, OptionReader& options, const Setup& setup) {
  return open_match<Expert>(game, options, setup,
                            [&](Random& random) { return start(game, random); });
}

}  // namespace detail

/// An entry for a registry. `make(OptionReader&)` returns the game; `Expert` is what its engines
/// know. This compiles every search for the game, so call it in one source file.
template <class Expert = NoExpert, class Make>
GameEntry describe(std::string name, Make make) {
  GameEntry entry{.name = std::move(name)};
  entry.title = entry.name;
  using G = std::decay_t<std::invoke_result_t<Make, OptionReader&>>;
  static_assert(NotatedGame<G>);
  if constexpr (NotatedGame<G>) {  // So that the assertion is the only error.
    entry.has_secrets = HiddenGame<G>;
    entry.has_chance = detail::Dealt<G>;
    entry.open = [make = std::move(make)](OptionReader& options, const Setup& setup) {
      return detail::open_match<Expert>(make(options), options, setup);
    };
  }
  return entry;
}

}  // namespace games
