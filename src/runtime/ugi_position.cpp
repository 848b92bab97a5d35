#include "runtime/ugi_position.hpp"

#include <algorithm>

#include <games/play/openings.hpp>

#include "play/ugi_text.hpp"

namespace games::detail {

namespace {

void play_word(Match& match, std::string_view word) {
  const bool has_spaces = word.find('_') != std::string_view::npos && !match.is_legal(word);
  match.play(has_spaces ? with_spaces(word) : std::string(word));
}

auto names_option(std::string_view name) {
  return [key = name_key(name)](const auto& option) { return name_key(option.first) == key; };
}

}  // namespace

UgiPosition::UgiPosition(std::string_view game, Options options, Registry registry, Stop stop)
    : game_(game),
      given_(std::move(options)),
      registry_(std::move(registry)),
      stop_(std::move(stop)) {
  defaults_ = start().options();
  if (const auto& secret = start().game().secret_option) defaults_[*secret] = {};
}

std::string UgiPosition::declarations() const {
  std::string lines;
  for (const auto& [name, value] : defaults_) {
    lines += concat("option name ", name, " type string default ", value.to_string(), '\n');
  }
  return lines;
}

bool UgiPosition::has_option(std::string_view name) const {
  return std::ranges::any_of(defaults_, names_option(name));
}

void UgiPosition::set_option(std::string_view name, std::string_view value) {
  std::erase_if(given_, names_option(name));
  given_[std::string(name)] = std::string(value);
  start_.reset();
  restart();
}

void UgiPosition::restart() {
  match_.reset();
  arguments_ = "startpos";
}

// A random deal has a fixed seed, so that two engines agree on what `startpos` is.
const Match& UgiPosition::start() {
  if (!start_) start_.emplace(game_, given_, Setup{.seed = 0, .stop = stop_}, registry_);
  return *start_;
}

void UgiPosition::set(std::string_view arguments) {
  const std::string previous = std::exchange(arguments_, arguments);
  std::optional<Match> match = std::exchange(match_, std::nullopt);
  // A host sends the whole game at every move, and only the new moves need playing.
  if (match && !match->viewer() && match->move_count() > 0 &&
      arguments.starts_with(previous + ' ')) {
    for (const auto word : split(arguments.substr(previous.size()), " \t")) play_word(*match, word);
    match_ = std::move(match);
  } else {
    match_ = read(arguments);
  }
}

const Match& UgiPosition::match() {
  if (!match_) match_ = read(arguments_);
  return *match_;
}

Match UgiPosition::read(std::string_view arguments) {
  std::string_view rest = arguments;
  const std::string_view kind = take_word(rest);
  if (kind == "view") {
    const std::string_view text = take_until(rest, "history");
    std::vector<std::string> history;
    for (const auto word : split(rest, " \t")) history.push_back(with_spaces(word));
    const auto& secret = start().game().secret_option;
    return ViewText::parse(start(), secret && std::ranges::any_of(given_, names_option(*secret)),
                           text, history);
  }
  const Transcript opening = parse_opening(arguments);
  if (kind != (opening.position() ? "fen" : "startpos")) {
    throw ParseError(concat("expected 'position startpos' or 'position fen POSITION', and then ",
                            "perhaps 'moves', but found ", quote(arguments)));
  }
  Match match =
      kind == "fen" ? Match(game_, given_, {opening.position(), 0, stop_}, registry_) : start();
  for (const std::string& word : opening.moves()) play_word(match, word);
  return match;
}

}  // namespace games::detail
