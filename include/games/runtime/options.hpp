#pragma once

#include <concepts>
#include <cstdint>
#include <initializer_list>
#include <map>
#include <optional>
#include <string>
#include <utility>
#include <variant>
#include <vector>

#include <games/core/game.hpp>

namespace games {

/// The value of a game's option. Text serves for every kind: `"13 21"` is as good as `{13, 21}`.
struct OptionValue {
  using List = std::vector<OptionValue>;

  std::variant<std::monostate, bool, std::int64_t, std::string, List> value;

  OptionValue() = default;
  OptionValue(std::nullopt_t) {}
  OptionValue(bool flag) : value(flag) {}
  template <std::integral Integer>
  OptionValue(Integer number) : value(static_cast<std::int64_t>(number)) {}
  OptionValue(std::string text) : value(std::move(text)) {}
  OptionValue(const char* text) : value(std::string(text)) {}
  OptionValue(List items) : value(std::move(items)) {}
  OptionValue(std::initializer_list<OptionValue> items) : value(List(items)) {}

  /// As a record or a command line writes it.
  std::string to_string() const;

  bool operator==(const OptionValue& other) const { return value == other.value; }
};

using Options = std::map<std::string, OptionValue>;

/// Hands a game the options that a user gave, each checked for its kind, and notes the defaults
/// that fill the gaps. Its members raise `InvalidOption`.
class OptionReader {
 public:
  explicit OptionReader(Options given) : given_(std::move(given)) {}

  bool flag(const std::string& name, bool fallback);
  int integer(const std::string& name, int fallback);

  /// The index of the choice. The first is the default.
  std::size_t choice(const std::string& name, const std::vector<std::string>& choices);

  /// These give nothing for an option that is left out, or is `none`.
  std::optional<int> optional_integer(const std::string& name);
  std::optional<std::int64_t> optional_large_integer(const std::string& name);
  std::optional<std::string> optional_text(const std::string& name);

  std::vector<std::int64_t> integers(const std::string& name, std::vector<std::int64_t> fallback);

  /// In text, the items stand between `|` signs. An item may be `none`.
  std::vector<std::optional<std::string>> texts(const std::string& name);

  /// Notes the value that an option came to have, where the game worked that out.
  void settle(const std::string& name, OptionValue value) { read_[name] = std::move(value); }

  /// Raises for a given option that was never read, and lists those that were.
  void refuse_unread() const;

  /// Every option that was read, with its value.
  const Options& values() const { return read_; }

 private:
  /// The option as it was given, however its name was spelt; null if it was not, or is `none`.
  const OptionValue* find(const std::string& name);

  Options given_;
  Options read_;
};

namespace detail {

/// The game's own draw rules, as the options `repetitions` and `quiet_limit` change them.
DrawRules read_draw_rules(DrawRules rules, OptionReader& options);

}  // namespace detail

}  // namespace games
