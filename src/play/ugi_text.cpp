#include "play/ugi_text.hpp"

#include <algorithm>
#include <charconv>

#include <games/core/error.hpp>
#include <games/core/text.hpp>

namespace games::detail {

namespace {

constexpr std::string_view blanks_in_command = " \t\r\n";

std::int64_t milliseconds_of(double seconds) {
  return static_cast<std::int64_t>(std::min(seconds, 1e9) * 1000 + 1e-6);
}

}  // namespace

std::string_view take_word(std::string_view& line) {
  line = trim(line);
  const std::string_view word = line.substr(0, line.find_first_of(blanks_in_command));
  line = trim(line.substr(word.size()));
  return word;
}

std::string_view take_until(std::string_view& line, std::string_view keyword) {
  const std::string_view whole = line;
  while (!line.empty()) {
    const std::string_view word = take_word(line);
    if (word == keyword) return trim(whole.substr(0, word.data() - whole.data()));
  }
  return trim(whole);
}

std::string as_word(std::string move) {
  std::ranges::replace(move, ' ', '_');
  return move;
}

std::string with_spaces(std::string_view word) {
  std::string move(word);
  std::ranges::replace(move, '_', ' ');
  return move;
}

std::uint64_t option_number(std::string_view name, std::string_view text, std::uint64_t least,
                            std::uint64_t most) {
  std::uint64_t number = 0;
  const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
  if (error != std::errc{} || end != text.data() + text.size() || number < least || number > most) {
    throw InvalidOption(
        concat(name, " must be a whole number from ", least, " to ", most, ", not ", quote(text)));
  }
  return number;
}

DeclaredOption DeclaredOption::parse(std::string_view arguments) {
  take_until(arguments, "name");
  DeclaredOption option{std::string(take_until(arguments, "type"))};
  option.type = take_word(arguments);
  if (option.type == "combo") {
    take_until(arguments, "var");
    while (!arguments.empty()) option.choices.emplace_back(take_until(arguments, "var"));
  }
  while (option.type == "spin" && !arguments.empty()) {
    const std::string_view word = take_word(arguments);
    if (word == "min") option.min = parse_integer(take_word(arguments));
    if (word == "max") option.max = parse_integer(take_word(arguments));
  }
  return option;
}

std::optional<std::string> DeclaredOption::refusal_of(std::string_view value) const {
  const auto is_value = [&](const std::string& choice) { return fold(choice) == fold(value); };
  if (!choices.empty() && std::ranges::none_of(choices, is_value)) {
    const std::string near = suggestion(value, choices);
    return concat(name, " cannot be ", quote(value), '.',
                  near.empty() ? " Choose from: " + join(choices, ", ") : near);
  }
  if (const auto number = parse_integer(value); min && max && (number < min || number > max)) {
    return concat(name, " must be a whole number from ", *min, " to ", *max, ", not ",
                  quote(value));
  }
  return std::nullopt;
}

GoCommand GoCommand::parse(std::string_view arguments) {
  GoCommand go;
  while (!arguments.empty()) {
    const std::string_view word = take_word(arguments);
    const auto number = [&] {
      const std::string_view text = take_word(arguments);
      const auto value = parse_integer(text);
      if (!value) throw ParseError(concat(word, " must be a whole number, not ", quote(text)));
      return std::max<std::int64_t>(*value, 0);  // A host may report a time that is overdrawn.
    };
    const auto seconds = [&] { return static_cast<double>(number()) / 1000; };
    if (word == "p1time" || word == "p2time") go.time[word == "p2time"] = seconds();
    if (word == "p1inc" || word == "p2inc") go.increment[word == "p2inc"] = seconds();
    if (word == "movetime") go.move_time = seconds();
    if (word == "nodes") go.nodes = std::max<std::int64_t>(number(), 1);
    if (word == "depth") go.depth = std::clamp<std::int64_t>(number(), 1, INT32_MAX);
    if (word == "infinite") go.infinite = true;
  }
  return go;
}

std::string GoCommand::format(bool is_uci) const {
  // Stockfish takes a time of 0 to mean that there is no limit.
  const auto limit = [](double seconds) {
    return std::max<std::int64_t>(milliseconds_of(seconds), 1);
  };
  std::string line = "go";
  if (time[0] && time[1]) {
    const std::string_view first = is_uci ? " w" : " p1";
    const std::string_view second = is_uci ? " b" : " p2";
    line += concat(first, "time ", limit(*time[0]), second, "time ", limit(*time[1]), first, "inc ",
                   milliseconds_of(increment[0]), second, "inc ", milliseconds_of(increment[1]));
  }
  if (move_time) line += concat(" movetime ", limit(*move_time));
  if (nodes) line += concat(" nodes ", *nodes);
  if (depth) line += concat(" depth ", *depth);
  return line + '\n';
}

}  // namespace games::detail
