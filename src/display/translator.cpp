#include "display/translator.hpp"

#include <algorithm>
#include <array>
#include <span>

#include <games/core/text.hpp>

namespace games::detail {

namespace {

constexpr std::string_view placeholder = "{}";

/// Between sentences, and between the parts of one. A placeholder never spans them, nor a full
/// stop.
constexpr std::array<std::string_view, 3> phrase_separators = {". ", ": ", ", "};

bool has_separator(std::string_view text) {
  return std::ranges::any_of(phrase_separators, [&](std::string_view separator) {
    return text.find(separator) != std::string_view::npos;
  });
}

std::vector<std::string> literals_of(std::string_view pattern) {
  std::vector<std::string> literals;
  for (std::size_t at = 0; (at = pattern.find(placeholder)) != std::string_view::npos;) {
    literals.emplace_back(pattern.substr(0, at));
    pattern.remove_prefix(at + placeholder.size());
  }
  literals.emplace_back(pattern);
  return literals;
}

/// What stands between the literals; nothing unless the text has their form.
std::optional<std::vector<std::string_view>> arguments_in(std::string_view text,
                                                          std::span<const std::string> literals) {
  if (!text.starts_with(literals.front())) return std::nullopt;
  text.remove_prefix(literals.front().size());
  if (!text.ends_with(literals.back())) return std::nullopt;
  text.remove_suffix(literals.back().size());

  std::vector<std::string_view> arguments;
  for (const std::string& literal : literals.subspan(1, literals.size() - 2)) {
    const std::size_t at = text.find(literal);
    if (at == std::string_view::npos) return std::nullopt;
    arguments.push_back(text.substr(0, at));
    text.remove_prefix(at + literal.size());
  }
  arguments.push_back(text);
  const auto is_unfit = [](std::string_view part) {
    return part.empty() || part.ends_with('.') || has_separator(part);
  };
  return std::ranges::any_of(arguments, is_unfit) ? std::nullopt : std::optional(arguments);
}

/// Replaces each `{}` with the next argument, and `{2}` with the second.
std::string with_arguments(std::string_view pattern, const std::vector<std::string>& arguments) {
  std::string text;
  for (std::size_t next = 0; !pattern.empty();) {
    const bool is_plain = pattern.starts_with(placeholder);
    const bool is_numbered = pattern.size() > 2 && pattern[0] == '{' && pattern[2] == '}';
    const std::size_t index = is_plain ? next++ : is_numbered ? pattern[1] - '1' : arguments.size();
    const std::size_t length = index >= arguments.size() ? 1 : is_plain ? 2 : 3;
    text += length == 1 ? pattern.substr(0, 1) : arguments[index];
    pattern.remove_prefix(length);
  }
  return text;
}

}  // namespace

Translator::Translator(const Phrases& phrases) {
  for (const auto& [english, translated] : phrases) {
    std::vector<std::string> literals = literals_of(english);
    if (literals.size() == 1) {
      exact_.emplace(english, translated);
    } else if (!join(literals, "").empty()) {  // With no words of its own it would match itself.
      const auto length = join(literals, "").size();
      patterns_.emplace(length, Pattern{std::move(literals), translated});
    }
  }
}

std::optional<std::string> Translator::whole(std::string_view english) const {
  if (const auto found = exact_.find(english); found != exact_.end()) return found->second;
  for (const auto& [length, pattern] : patterns_) {
    const auto arguments = arguments_in(english, pattern.literals);
    if (!arguments) continue;
    std::vector<std::string> translated;
    for (const std::string_view argument : *arguments) translated.push_back((*this)(argument));
    return with_arguments(pattern.translation, translated);
  }
  return std::nullopt;
}

std::string Translator::operator()(std::string_view english) const {
  if (english.empty() || (exact_.empty() && patterns_.empty())) return std::string(english);
  if (auto translated = whole(english)) return *std::move(translated);
  for (const std::string_view separator : phrase_separators) {
    const std::size_t at = english.find(separator);
    if (at == std::string_view::npos) continue;
    const std::size_t kept = separator[0] == '.' ? 1 : 0;  // A sentence keeps its full stop.
    return concat((*this)(english.substr(0, at + kept)), separator.substr(kept),
                  (*this)(english.substr(at + separator.size())));
  }
  if (english.ends_with('.')) {
    if (const auto translated = whole(english.substr(0, english.size() - 1))) {
      return *translated + '.';
    }
  }
  return std::string(english);
}

}  // namespace games::detail
