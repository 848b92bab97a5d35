#pragma once

// The library and the games word everything in English. This translates the finished text.

#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include <games/runtime/registry.hpp>

namespace games::detail {

class Translator {
 public:
  /// It has the game's phrases, and the library's own where the game has none.
  Translator(const GameEntry& game, const std::string& language);

  /// What it has no phrase for stays as it is.
  std::string operator()(std::string_view english) const;

  bool is_english() const { return is_english_; }

 private:
  struct Pattern {
    std::vector<std::string> literals;  ///< The text before, between and after its placeholders.
    std::string translation;
  };

  void add(const Translation& translation);
  std::optional<std::string> whole(std::string_view english) const;

  bool is_english_;
  std::map<std::string, std::string, std::less<>> exact_;
  std::vector<Pattern> patterns_;  ///< Those with the most literal text come first.
};

/// The library's own phrases.
Translation library_in_russian();

}  // namespace games::detail
