#pragma once

#include "json.hpp"

namespace games::web {

/// What a person chooses a game by: each one's title, picture, rules, sides and options.
json::array catalogue(const Registry& registry, const std::string& language);

}  // namespace games::web
