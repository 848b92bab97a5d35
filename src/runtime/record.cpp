// A match as text. docs/formats.md describes the format.

#include "runtime/record.hpp"

#include <algorithm>
#include <charconv>
#include <utility>

#include <games/runtime/match.hpp>

#include "core/files.hpp"
#include "core/unicode.hpp"
#include "runtime/record_text.hpp"

namespace games {

namespace {

using detail::concat;
using detail::name_key;
using detail::quote;

/// Version 2 is written only if version 1 would change some text.
constexpr int exact_record_version = 2;
constexpr std::size_t max_record_bytes = std::size_t{16} << 20;
constexpr std::size_t max_line_bytes = 20'000;
constexpr std::size_t max_settings = 100;
constexpr int max_title_lines = 10;

std::string_view without_padding(std::string_view text) {
  text.remove_prefix(std::min(text.find_first_not_of(detail::record_padding), text.size()));
  return text.substr(0, text.find_last_not_of(detail::record_padding) + 1);
}

/// Reads a record's lines, skipping blank ones and comments, and tracks the line number for errors.
class Lines {
 public:
  Lines(std::string_view text, Stop stop) : rest_(text), stop_(std::move(stop)) {}

  /// The next line, or a `ParseError` if the record ends before its `end`.
  std::string_view next() {
    if (at_end()) fail("the record is cut short: it has no 'end' line");
    ++number_;
    return std::exchange(lookahead_, {});
  }

  bool at_end() {
    while (lookahead_.empty() && !rest_.empty()) {
      if (number_ % 1024 == 0) stop_.check();
      lookahead_ = content(detail::take_line(rest_));
      number_ += lookahead_.empty();
    }
    return lookahead_.empty();
  }

  std::size_t number() const { return std::max<std::size_t>(number_, 1); }

  [[noreturn]] void fail(std::string_view cause) const { fail_at(number(), cause); }

  [[noreturn]] static void fail_at(std::size_t number, std::string_view cause) {
    throw ParseError(concat("line ", number, ": ", cause));
  }

 private:
  /// Strips a comment, Markdown fences and quote marks, and a spreadsheet's padding.
  std::string_view content(std::string_view line) const {
    if (line.size() > max_line_bytes) fail_at(number_ + 1, "the line is too long");
    line = without_padding(line.substr(0, line.find('#')));
    return line.empty() || line.starts_with("```") || detail::fold(line).empty() ? "" : line;
  }

  std::string_view rest_;
  std::string_view lookahead_;  ///< The next line, if `at_end` has already read it.
  Stop stop_;
  std::size_t number_ = 0;
};

/// A `key: value` line.
struct Setting {
  std::string key;
  std::string value;
  std::size_t line;
};

/// Reads the heading, skipping up to `max_title_lines` lines before it. Returns the version.
int read_heading(Lines& lines) {
  const std::string_view first = lines.next();
  const std::size_t first_number = lines.number();
  std::string_view line = first;
  for (int titles = 0; !name_key(line).starts_with("sixgamesrecord"); ++titles) {
    if (titles == max_title_lines || lines.at_end()) {
      return detail::check_heading(first, first_number, "record", exact_record_version);
    }
    line = lines.next();
  }
  return detail::check_heading(line, lines.number(), "record", exact_record_version);
}

/// Strips a move number, as in `1. c4-c5`, `1) c4-c5` or `1.c4-c5`. Text such as `1.0` is kept.
std::string_view without_number(std::string_view line, int number) {
  const std::string label = std::to_string(number);
  if (!line.starts_with(label)) return line;
  const std::string_view rest = line.substr(label.size());
  const bool is_label =
      rest.size() > 1 && (rest[0] == '.' || rest[0] == ')') && (rest[1] < '0' || rest[1] > '9');
  return is_label ? detail::trim(rest.substr(1)) : line;
}

std::vector<Setting> read_settings(Lines& lines, bool is_exact) {
  std::vector<Setting> settings;
  while (true) {
    const std::string_view written = lines.next();
    const std::string line = detail::fold(written);
    const std::size_t colon = std::min(line.find_first_of(":="), line.size());
    Setting setting{std::string(detail::trim(line.substr(0, colon))),
                    std::string(detail::trim(line.substr(std::min(colon + 1, line.size())))),
                    lines.number()};
    if (setting.key == "moves" && setting.value.empty()) return settings;
    if (colon == line.size() || setting.key == "moves" || settings.size() == max_settings) {
      lines.fail(concat("expected 'name: value', or 'moves:' alone, but found ", quote(line)));
    }
    if (std::ranges::count(settings, name_key(setting.key),
                           [](const Setting& s) { return name_key(s.key); }) > 0) {
      lines.fail(concat(quote(setting.key), " is given twice"));
    }
    if (is_exact) {
      setting.value =
          detail::unescaped(detail::trim(written.substr(written.find_first_of(":=") + 1)));
    }
    settings.push_back(std::move(setting));
  }
}

std::uint64_t parse_seed(const Setting& setting) {
  std::uint64_t seed = 0;
  const char* end = setting.value.data() + setting.value.size();
  const auto [stop, error] = std::from_chars(setting.value.data(), end, seed);
  if (error != std::errc{} || stop != end) {
    Lines::fail_at(setting.line, concat(quote(setting.value), " is not a seed"));
  }
  return seed;
}

/// The line of the option that an error names first, or else `fallback`.
std::size_t line_to_blame(const std::vector<Setting>& settings, std::string_view error,
                          std::size_t fallback) {
  const auto named =
      std::ranges::min_element(settings, {}, [&](const Setting& s) { return error.find(s.key); });
  return error.find(named->key) == std::string_view::npos ? fallback : named->line;
}

Match open_recorded(const std::vector<Setting>& settings, const Lines& lines,
                    const Registry& registry, const Stop& stop) {
  const auto game = std::ranges::find(settings, "game", &Setting::key);
  const auto start = std::ranges::find(settings, "start", &Setting::key);
  if (game == settings.end()) lines.fail("no 'game:' line comes before the moves");
  Setup setup{.stop = stop};
  Options options;
  for (const Setting& setting : settings) {
    if (setting.key == "seed") {
      setup.seed = parse_seed(setting);
    } else if (setting.key == "start") {
      setup.position = setting.value;
    } else if (setting.key != "game") {
      options[setting.key] = setting.value;
    }
  }
  try {
    // A new random deal would silently load a different game.
    if (!setup.position && !setup.seed && registry.find(game->value)->has_chance) {
      throw InvalidOption("this game's record needs a 'start:' or a 'seed:' line");
    }
    return Match(game->value, options, setup, registry);
  } catch (const ParseError& error) {
    Lines::fail_at(start == settings.end() ? game->line : start->line, error.what());
  } catch (const InvalidOption& error) {
    Lines::fail_at(line_to_blame(settings, error.what(), game->line), error.what());
  }
}

}  // namespace

std::string Match::record() const {
  const std::string start = full_match("be saved").first_position();
  // This raises if the game cannot read its first position, and so could not load the record.
  if (!game().has_secrets) detail::ViewText::parse_state(state(), start, 0, std::nullopt);
  std::vector<std::pair<std::string, std::string>> settings;
  for (const auto& [option, value] : options()) settings.emplace_back(option, value.to_string());
  if (seed_) settings.emplace_back("seed", concat(*seed_));
  settings.emplace_back("start", start);
  const std::vector<std::string> moves = history();
  const bool is_exact = !std::ranges::all_of(moves, detail::is_plain_move) ||
                        !std::ranges::all_of(settings, detail::is_plain_value,
                                             &std::pair<std::string, std::string>::second);

  std::string text =
      concat("sixgames record ", is_exact ? exact_record_version : 1, "\ngame: ", name(), '\n');
  const auto add_line = [&](const std::string& line) {
    if (line.size() > max_line_bytes) {
      throw TooLarge(concat("a line of a record takes at most ", max_line_bytes, " bytes"));
    }
    text += line + '\n';
  };
  for (const auto& [key, value] : settings) {
    add_line(concat(key, ": ", is_exact ? detail::escaped_for_record(value) : value));
  }
  add_line("moves:");
  for (const std::string& move : moves)
    add_line(is_exact ? detail::escaped_for_record(move) : move);
  add_line("end");
  // Refuse to write a record that would be too large to load.
  if (text.size() > max_record_bytes) {
    throw TooLarge(concat("a record takes at most ", max_record_bytes, " bytes"));
  }
  return text;
}

Match Match::from_record(std::string_view bytes, const Registry& registry, const Stop& stop) {
  if (bytes.size() > max_record_bytes) {
    throw TooLarge(concat("a record takes at most ", max_record_bytes, " bytes"));
  }
  const std::string text = detail::decode_text(bytes);
  Lines lines(text, stop);
  const bool is_exact = read_heading(lines) == exact_record_version;
  Match match = open_recorded(read_settings(lines, is_exact), lines, registry, stop);
  int move_number = 0;
  for (auto line = lines.next(); detail::fold(line) != "end"; line = lines.next()) {
    try {
      const std::string_view move = without_number(line, ++move_number);
      match.play(is_exact ? detail::unescaped(move) : std::string(move));
    } catch (const IllegalMove& error) {
      const std::size_t number = lines.number();
      Lines::fail_at(number,
                     concat(lines.at_end() ? "the record is cut short: " : "", error.what()));
    }
  }
  if (!lines.at_end()) {
    const std::string_view extra = lines.next();
    lines.fail(concat(quote(extra), " stands after the record's end"));
  }
  return match;
}

std::vector<std::string> detail::comments_before_heading(std::string_view record) {
  const std::string text = decode_text(record);
  Lines lines(text, {});
  read_heading(lines);
  std::vector<std::string> comments;
  std::string_view rest = text;
  for (std::size_t number = 1; number < lines.number(); ++number) {
    const std::string_view line = take_line(rest);
    if (const std::size_t mark = line.find('#'); mark != std::string_view::npos) {
      comments.emplace_back(without_padding(line.substr(mark + 1)));
    }
  }
  return comments;
}

void Match::save(const std::filesystem::path& path, const Stop& stop) const {
  detail::write_file_atomically(path, record(), stop);
}

Match Match::load(const std::filesystem::path& path, const Registry& registry, const Stop& stop) {
  const std::string bytes = detail::read_file(path, max_record_bytes, stop);
  return detail::in_file(path, [&] { return from_record(bytes, registry, stop); });
}

}  // namespace games
