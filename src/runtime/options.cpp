#include <algorithm>

#include <games/core/error.hpp>
#include <games/core/text.hpp>
#include <games/runtime/options.hpp>

namespace games {

namespace {

using detail::concat;
using detail::name_key;
using detail::quote;

constexpr std::size_t max_value_bytes = 10'000;

bool is_none(const OptionValue& option) {
  const auto* text = std::get_if<std::string>(&option.value);
  if (text == nullptr) return std::holds_alternative<std::monostate>(option.value);
  const std::string key = name_key(*text);
  return key == "none" || key == "null";
}

std::int64_t whole_number(const std::string& name, std::string_view text) {
  const std::string folded = detail::fold(text);
  if (const auto number = detail::parse_integer(folded)) return *number;
  const bool is_digits =
      folded.size() > 1 && folded.find_first_not_of("0123456789", 1) == std::string::npos;
  throw InvalidOption(is_digits && folded.size() > 18
                          ? concat(name, " is out of range: ", quote(text))
                          : concat(name, " must be a whole number, not ", quote(text)));
}

}  // namespace

std::string OptionValue::to_string() const {
  if (const auto* flag = std::get_if<bool>(&value)) return *flag ? "true" : "false";
  if (const auto* number = std::get_if<std::int64_t>(&value)) return concat(*number);
  if (const auto* text = std::get_if<std::string>(&value)) return *text;
  const auto* items = std::get_if<List>(&value);
  if (items == nullptr) return "none";
  std::vector<std::string> texts;
  bool all_numbers = true;
  for (const OptionValue& item : *items) {
    texts.push_back(item.to_string());
    all_numbers = all_numbers && std::holds_alternative<std::int64_t>(item.value);
  }
  return detail::join(texts, all_numbers ? " " : " | ");
}

const OptionValue* OptionReader::find(const detail::OptionField& field) {
  const std::string& name = field.name;
  if (std::ranges::count(fields_, name, &detail::OptionField::name) == 0) fields_.push_back(field);
  read_[name] = {};
  const OptionValue* found = nullptr;
  for (const auto& [typed, value] : given_) {
    if (typed.size() > max_value_bytes || name_key(typed) != name_key(name)) continue;
    if (found != nullptr) throw InvalidOption(concat("the option ", name, " is given twice"));
    if (value.to_string().size() > max_value_bytes) {
      throw InvalidOption(concat(name, " is longer than the limit of ", max_value_bytes, " bytes"));
    }
    found = &value;
  }
  return found == nullptr || is_none(*found) ? nullptr : found;
}

bool OptionReader::flag(const std::string& name, bool fallback) {
  const std::vector<std::string> words = {"false", "true", "no", "yes", "off", "on", "0", "1"};
  if (const OptionValue* given = find({.name = name, .is_flag = true})) {
    const auto word = std::ranges::find(words, name_key(given->to_string()));
    if (word == words.end()) {
      throw InvalidOption(concat(name, " must be true or false, not ", quote(given->to_string())));
    }
    fallback = (word - words.begin()) % 2 == 1;
  }
  settle(name, fallback);
  return fallback;
}

int OptionReader::integer(const std::string& name, int fallback) {
  const int number = optional_integer(name).value_or(fallback);
  settle(name, number);
  return number;
}

std::size_t OptionReader::choice(const std::string& name, const std::vector<std::string>& choices) {
  const OptionValue* given = find({.name = name, .choices = choices});
  const std::size_t index =
      given == nullptr ? 0 : detail::choose_name(name, given->to_string(), choices);
  settle(name, choices[index]);
  return index;
}

std::optional<int> OptionReader::optional_integer(const std::string& name) {
  const auto number = optional_large_integer(name);
  if (!number) return std::nullopt;
  if (!std::in_range<int>(*number))
    throw InvalidOption(concat(name, " is out of range: ", *number));
  return static_cast<int>(*number);
}

std::optional<std::int64_t> OptionReader::optional_large_integer(const std::string& name) {
  const OptionValue* given = find({.name = name, .is_integer = true});
  if (given == nullptr) return std::nullopt;
  const std::int64_t number = whole_number(name, given->to_string());
  settle(name, number);
  return number;
}

std::optional<std::string> OptionReader::optional_text(const std::string& name) {
  const OptionValue* given = find({name});
  if (given == nullptr) return std::nullopt;
  settle(name, given->to_string());
  return given->to_string();
}

std::vector<std::int64_t> OptionReader::integers(const std::string& name,
                                                 std::vector<std::int64_t> fallback) {
  if (const OptionValue* given = find({name})) {
    fallback.clear();
    const std::string text = detail::fold(given->to_string());
    if (const auto ambiguity = detail::thousands_ambiguity(text))
      throw InvalidOption(concat(name, ' ', *ambiguity));
    for (const auto word : detail::split(text, " \t,;|()[]")) {
      fallback.push_back(whole_number("each of " + name, word));
    }
  }
  settle(name, OptionValue::List(fallback.begin(), fallback.end()));
  return fallback;
}

std::vector<std::optional<std::string>> OptionReader::texts(const std::string& name) {
  std::vector<std::optional<std::string>> items;
  if (const OptionValue* given = find({name})) {
    // Padded, so that an empty item at either end is not lost.
    const std::string text = concat(' ', given->to_string(), ' ');
    for (const auto part : detail::split(text, "|")) {
      const std::string item(detail::trim(part));
      items.push_back(is_none(item) ? std::nullopt : std::optional(item));
    }
    settle(name, *given);
  }
  return items;
}

void OptionReader::refuse_unread() const {
  std::vector<std::string> names;
  for (const auto& option : read_) names.push_back(option.first);
  for (const auto& option : given_) detail::choose_name("option", option.first, names);
}

DrawRules detail::read_draw_rules(DrawRules rules, OptionReader& options) {
  rules.repetitions = options.integer("repetitions", rules.repetitions);
  rules.quiet_limit = options.integer("quiet_limit", rules.quiet_limit);
  if (rules.repetitions < 0 || rules.repetitions == 1) {
    throw InvalidOption(
        concat("repetitions must be 0 (off) or at least 2, not ", rules.repetitions));
  }
  if (rules.quiet_limit < 0) {
    throw InvalidOption(concat("quiet_limit must be 0 (off) or more, not ", rules.quiet_limit));
  }
  return rules;
}

}  // namespace games
