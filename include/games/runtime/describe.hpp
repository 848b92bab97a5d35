#pragma once

// Builds a registry entry from a game's type.

#include <memory>
#include <string>
#include <type_traits>
#include <utility>

#include <games/play/arena.hpp>
#include <games/runtime/describe_display.hpp>
#include <games/runtime/match_model.hpp>
#include <games/runtime/registry.hpp>

namespace games {

/// Reads the options of the draw rules, rejects any options that are left unread, and starts a
/// match. Call it from an entry's `open` where `describe` is not enough: when the options choose
/// the game's type, or affect its deal. Batches use the same `deal`, by default the game's own.
template <class Expert = NoExpert, NotatedGame G>
OpenedMatch open_match(const G& game, OptionReader& options, const Setup& setup,
                       const std::type_identity_t<Deal<G>>& deal = {}) {
  const DrawRules rules =
      LoopingGame<G> ? detail::read_draw_rules(default_draw_rules(game), options) : DrawRules{};
  options.refuse_unread();
  if (deal && !detail::Dealt<G>) throw InvalidOption("only a game with deal(random) takes a deal");
  Random random = detail::dealing_random<G>(setup.seed);
  const auto first = setup.position ? game.parse_state(*setup.position)
                     : deal         ? deal(game, random, setup.stop)
                                    : start(game, random);
  return OpenedMatch(
      std::make_unique<detail::MatchModel<G, Expert>>(BasicMatch<G>(game, first, rules), deal));
}

/// Makes an entry for a registry. `make(OptionReader&)` returns the game, and `Expert` supplies the
/// engines' knowledge of it. This compiles every search for the game, so call it in one source
/// file, after any `Display` of the game.
template <class Expert = NoExpert, class Make>
GameEntry describe(std::string name, Make make) {
  GameEntry entry{.name = std::move(name)};
  entry.title = entry.name;
  using G = std::decay_t<std::invoke_result_t<Make, OptionReader&>>;
  static_assert(NotatedGame<G>);
  if constexpr (NotatedGame<G>) {  // So that the assertion is the only error.
    entry.has_secrets = HiddenGame<G>;
    entry.has_chance = detail::Dealt<G>;
    if constexpr (detail::DeclaresDisplay<G>) {
      static_assert(DisplayedGame<G>,
                    "a Display needs: static display::Board board(game, position)");
      if constexpr (DisplayedGame<G>) entry.display = describe_display<G>();
    }
    entry.open = [make = std::move(make)](OptionReader& options, const Setup& setup) {
      return open_match<Expert>(make(options), options, setup);
    };
  }
  return entry;
}

}  // namespace games
