#pragma once

#include <concepts>
#include <string>
#include <string_view>
#include <utility>

#include <games/play/arena.hpp>
#include <games/runtime/engine.hpp>

namespace games {

namespace detail {

/// Creates the matches of an arena for a game by name, and plays their random openings.
struct MatchFactory {
  std::string name;
  Options options;
  int opening_moves;
  Registry registry;

  bool has_secrets() const { return registry.find(name)->has_secrets; }

  Match operator()(const GameSeeds& seeds) const;

  /// Describes the set-up for the arena's log. It includes secrets that the user gave as options,
  /// but not those that are dealt at random.
  std::string describe() const;
};

/// An engine that cannot play the game at all would otherwise forfeit every match.
template <class Agent>
void check_before_play([[maybe_unused]] const Agent& agent,
                       [[maybe_unused]] const MatchFactory& open) {
  if constexpr (std::derived_from<Agent, Engine>) {
    if (agent.settings().custom_algorithm) agent.check_can_play(open({}));
  }
}

}  // namespace detail

/// The arena for a game by name. Players are given a `Match`, and answer with text.
template <class A, class B>
ArenaResult arena(std::string_view name, const A& a, const B& b, ArenaSettings settings = {},
                  const Options& options = {}, const Registry& registry = Registry::builtin()) {
  if (!settings.opening_moves) settings.opening_moves = registry.find(name)->opening_moves;
  const detail::MatchFactory open{std::string(name), options, *settings.opening_moves, registry};
  detail::check_before_play(a, open);
  detail::check_before_play(b, open);
  return detail::run_arena(open, a, b, settings, open.describe());
}

}  // namespace games
