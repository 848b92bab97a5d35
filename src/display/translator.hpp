#pragma once

// The library and the games word everything in English. This translates the finished text.

#include <cstddef>
#include <functional>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include <games/display/translation.hpp>

namespace games::detail {

class Translator {
 public:
  /// Of two translations of one phrase, it takes the first. With none, it changes nothing.
  explicit Translator(const Phrases& phrases = {});

  /// What it has no phrase for stays as it is.
  std::string operator()(std::string_view english) const;

 private:
  struct Pattern {
    std::vector<std::string> literals;  ///< The text before, between and after its placeholders.
    std::string translation;
  };

  std::optional<std::string> whole(std::string_view english) const;

  std::map<std::string, std::string, std::less<>> exact_;
  /// By the length of their literal text, so that the most particular is tried first.
  std::multimap<std::size_t, Pattern, std::greater<>> patterns_;
};

}  // namespace games::detail
