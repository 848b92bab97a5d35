#pragma once

#include <string>

#include <games/runtime/registry.hpp>

#include "display/translator.hpp"

namespace games::detail {

/// It has the game's phrases, and the library's own where the game has none. Raises `InvalidOption`
/// for a language that neither has.
Translator translator_for(const GameEntry& game, const std::string& language);

Phrases library_in_russian();

}  // namespace games::detail
