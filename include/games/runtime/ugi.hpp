#pragma once

// The engine's side of the Universal Game Interface. docs/protocol.md lists the commands.

#include <cstdint>
#include <functional>
#include <memory>
#include <string>
#include <string_view>

#include <games/play/entrant.hpp>
#include <games/runtime/match.hpp>

namespace games {

struct UgiSettings {
  Options options{};        ///< Of the game. The host may change them.
  EngineSettings engine{};  ///< The host may change these too.
  std::string name = "sixgames " GAMES_VERSION;
  std::string author = "the sixgames project";
  int input = 0;  ///< A file descriptor; by default, standard input.
  int output = 1;
  Stop stop{};
};

/// Plays the game with the library's engine for a host that speaks UGI, until the host says `quit`
/// or closes the input. A bad command gets an `info string error` line, and ends nothing.
void serve_ugi(std::string_view game, const UgiSettings& settings = {},
               const Registry& registry = Registry::builtin());

namespace detail {

using Chooser = std::function<std::string(const Match& view, const Stop& stop)>;

/// Makes one game's copy of a player.
using ChooserMaker = std::function<Chooser(std::uint64_t seed)>;

/// With an empty maker, the library's engine plays.
void serve_ugi(std::string_view game, const ChooserMaker& make, const UgiSettings& settings,
               const Registry& registry);

}  // namespace detail

/// The same with a player of your own, as in a tournament. Each game gets a fresh copy of it.
template <class Agent>
void serve_ugi(std::string_view game, const Agent& player, const UgiSettings& settings = {},
               const Registry& registry = Registry::builtin()) {
  const auto make = [&](std::uint64_t seed) -> detail::Chooser {
    using Own = decltype(detail::fresh_copy(player, seed));
    return [own = std::make_shared<Own>(detail::fresh_copy(player, seed))](const Match& view,
                                                                           const Stop& stop) {
      return std::string(detail::choose_move(*own, view, stop, view.time_left()));
    };
  };
  detail::serve_ugi(game, make, settings, registry);
}

}  // namespace games
