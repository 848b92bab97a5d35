#pragma once

#include <string>
#include <utility>
#include <vector>

namespace games {

/// Each English phrase with its translation. `{}` stands for any text, such as a move or a name,
/// which is translated in its turn. To change their order, number them in the translation: `{2}`.
using Phrases = std::vector<std::pair<std::string, std::string>>;

/// A game's words in another language than English. docs/web.md says how they are matched.
struct Translation {
  std::string title{};
  std::string rules{};
  Phrases phrases{};
};

}  // namespace games
