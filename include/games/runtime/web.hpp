#pragma once

#include <games/runtime/registry.hpp>

namespace games {

/// Define this in a source that you give to `scripts/web`, to put your own games on the web page.
/// The registry has the six games, which you may remove.
void add_web_games(Registry& registry);

}  // namespace games
