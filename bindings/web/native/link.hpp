#pragma once

// A game as the keys and values of a link. docs/web.md describes them.

#include <cstdint>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include <games/runtime/sitting.hpp>

namespace games::web {

using Link = std::vector<std::pair<std::string, std::string>>;

/// For work in the worker that answers clicks, which is never replaced.
inline Stop deadline() {
  constexpr double max_seconds = 10;
  return Stop().after(max_seconds);
}

struct LinkedGame {
  Sitting sitting;
  std::optional<std::uint64_t> seed;  ///< If the link has one.
  bool has_new_secrets;               ///< They were drawn to fit the link's answers.
};

/// A link holds no secrets, so they come from `record`, if the browser has kept one. Raises an
/// `Error` that names what is wrong with the link.
LinkedGame open_link(const Link& link, const std::optional<std::string>& record,
                     const std::string& language, const Registry& registry);

/// The game, the options that are not its defaults, and any position that it starts from.
Link link_to_start(const Match& match);

/// The value of `moves`. In a game with secrets each move has its answer.
std::string moves_in_link(const Match& match, bool has_resigned);

}  // namespace games::web
