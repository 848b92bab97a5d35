#pragma once

#include <string>
#include <string_view>
#include <utility>

#include <games/play/arena.hpp>
#include <games/runtime/match.hpp>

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

}  // namespace detail

/// The arena for a game by name. Players are given a `Match`, and answer with text.
template <class A, class B>
ArenaResult arena(std::string_view name, const A& a, const B& b, ArenaSettings settings = {},
                  const Options& options = {}, const Registry& registry = Registry::builtin()) {
  if (!settings.opening_moves) settings.opening_moves = registry.find(name)->opening_moves;
  const detail::MatchFactory open{std::string(name), options, *settings.opening_moves, registry};
  return detail::run_arena(open, a, b, settings, open.describe());
}

}  // namespace games
