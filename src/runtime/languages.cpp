#include "runtime/languages.hpp"

namespace games::detail {

Translator translator_for(const GameEntry& game, const std::string& language) {
  Phrases phrases;
  if (const auto own = game.translations.find(language); own != game.translations.end()) {
    phrases = own->second.phrases;
    if (!own->second.title.empty()) phrases.emplace_back(game.title, own->second.title);
    if (!own->second.rules.empty()) phrases.emplace_back(game.rules, own->second.rules);
  } else if (language != "en" && language != "ru") {
    throw InvalidOption(concat("language must be en or ru, not ", quote(language)));
  }
  if (language == "ru") {
    const Phrases shared = library_in_russian();
    phrases.insert(phrases.end(), shared.begin(), shared.end());
  }
  return Translator(phrases);
}

}  // namespace games::detail
