#pragma once

#include <string>
#include <string_view>
#include <utility>

#include <games/play/arena.hpp>
#include <games/runtime/match.hpp>

namespace games {

namespace detail {

/// Starts the games of an arena by name.
struct Opener {
  std::string name;
  Options options;
  int opening_moves;
  Registry registry;

  bool has_secrets() const { return registry.find(name)->has_secrets; }

  Match operator()(const GameSeeds& seeds) const;

  /// For the log. Secrets that the user fixed are part of the set-up; those that are drawn are not.
  std::string describe() const;
};

}  // namespace detail

/// The arena for a game by name. Players are given a `Match`, and answer with text.
template <class A, class B>
ArenaResult arena(std::string_view name, const A& a, const B& b, ArenaSettings settings = {},
                  const Options& options = {}, const Registry& registry = Registry::builtin()) {
  if (!settings.opening_moves) settings.opening_moves = registry.find(name)->opening_moves;
  const detail::Opener open{std::string(name), options, *settings.opening_moves, registry};
  return detail::run_arena(open, a, b, settings, open.describe());
}

}  // namespace games
