#include "link.hpp"

#include <algorithm>
#include <array>
#include <charconv>
#include <map>

#include <boost/algorithm/string/replace.hpp>

#include "runtime/languages.hpp"
#include "runtime/narration.hpp"
#include "runtime/secrets.hpp"

namespace games::web {

namespace {

using detail::concat;
using detail::quote;

constexpr std::size_t max_link_moves = 5'000;
constexpr std::string_view resignation = "resign";

using LinkValues = std::map<std::string, std::string, std::less<>>;

/// So that a move or an answer may hold the characters that separate them.
std::string escaped_for_link(std::string text) {
  boost::replace_all(text, "%", "%25");
  boost::replace_all(text, ";", "%3B");
  boost::replace_all(text, ":", "%3A");
  return text;
}

std::string unescaped_from_link(std::string_view escaped) {
  std::string text(detail::trim(escaped));
  boost::replace_all(text, "%3A", ":");
  boost::replace_all(text, "%3B", ";");
  boost::replace_all(text, "%25", "%");
  return text;
}

bool is_reserved_key(std::string_view key) {
  constexpr std::array keys = {"game", "level", "side",  "position",
                               "seed", "lang",  "moves", "puzzle"};
  return std::ranges::find(keys, key) != keys.end();
}

LinkValues values_by_key(const Link& link) {
  LinkValues values;
  for (const auto& [key, value] : link) {
    if (!values.emplace(detail::fold(key), value).second) {
      throw InvalidOption(quote(key) + " is given twice");
    }
  }
  if (!values.contains("game")) throw InvalidOption("it names no game");
  return values;
}

std::optional<std::string> value_of(const LinkValues& values, std::string_view key) {
  const auto found = values.find(key);
  return found == values.end() ? std::nullopt : std::optional(found->second);
}

SittingSettings settings_in(const LinkValues& values, const std::string& language) {
  const auto index_of = [&](const char* key, const char* fallback,
                            const std::vector<std::string>& choices) {
    const std::string given = value_of(values, key).value_or(fallback);
    const auto found = std::ranges::find(choices, detail::fold(given));
    if (found != choices.end()) return static_cast<int>(found - choices.begin());
    throw InvalidOption(
        concat(key, " must be one of ", detail::join(choices, ", "), ", not ", quote(given)));
  };
  const int side = index_of("side", "0", {"0", "1", "both"});
  return {.side = side < 2 ? std::optional(side) : std::nullopt,
          .level = 1 + index_of("level", "3", {"1", "2", "3", "4", "5"}),
          .language = language};
}

std::optional<std::uint64_t> seed_in(const LinkValues& values) {
  const auto text = value_of(values, "seed");
  if (!text) return std::nullopt;
  std::uint64_t seed = 0;
  const char* end = text->data() + text->size();
  const auto [last, error] = std::from_chars(text->data(), end, seed);
  if (error != std::errc{} || last != end) throw InvalidOption(quote(*text) + " is not a seed");
  return seed;
}

std::vector<AnsweredMove> moves_in(const LinkValues& values, bool has_answers) {
  const std::string text = value_of(values, "moves").value_or("");
  std::vector<AnsweredMove> moves;
  for (const std::string_view item : detail::split(text, ";")) {
    const std::size_t colon = has_answers ? std::min(item.find(':'), item.size()) : item.size();
    moves.push_back({unescaped_from_link(item.substr(0, colon)),
                     unescaped_from_link(item.substr(std::min(colon + 1, item.size())))});
  }
  if (moves.size() > max_link_moves) {
    throw TooLarge(concat("the page takes games of at most ", max_link_moves, " moves"));
  }
  return moves;
}

/// Whether the options alone give the position that the match started from.
bool starts_as_usual(const Match& match, const Stop& stop) {
  const Setup setup{.seed = match.seed(), .stop = stop};
  return detail::same_game(match, match.options(), setup).position() == match.first_position();
}

OptionValue::List secrets_that_fit(const Match& start, std::vector<AnsweredMove> moves,
                                   const Stop& stop) {
  const auto& dealer = start.game().secret_dealer;
  if (!start.game().secret_option || !dealer || !dealer->draw_fitting) {
    throw InvalidOption("this game's secrets are kept in the browser where it was played");
  }
  if (moves.back().move == resignation) moves.pop_back();
  const auto secrets = dealer->draw_fitting(start, moves, detail::fresh_seed(), stop);
  return {secrets[0], secrets[1]};
}

void play_moves(Sitting& sitting, const std::vector<AnsweredMove>& moves, const Stop& stop) {
  for (std::size_t index = 0; index < moves.size(); ++index) {
    stop.check();
    const auto& [move, answer] = moves[index];
    try {
      if (move == resignation && !sitting.match().is_legal(move)) {
        sitting.resign();
      } else if (const Event event = sitting.play(move);
                 !answer.empty() && event.answer != answer) {
        throw IllegalMove(concat("the answer to ", quote(move), " is not ", quote(answer)));
      }
    } catch (const IllegalMove& error) {
      throw IllegalMove(concat("move ", index + 1, ": ", error.what()));
    }
  }
}

LinkedGame open_game(const GameEntry& game, const LinkValues& values,
                     const std::optional<std::string>& record, const std::string& language,
                     const Registry& registry) {
  const std::vector<AnsweredMove> moves = moves_in(values, game.has_secrets);
  const auto seed = seed_in(values);
  Setup setup{value_of(values, "position"), seed, deadline()};
  Options options;
  for (const auto& [key, value] : values) {
    if (!is_reserved_key(key)) options.emplace(key, value);
  }

  const bool gives_secrets =
      seed || setup.position || (game.secret_option && options.contains(*game.secret_option));
  const bool is_kept = game.has_secrets && record;
  const bool needs_secrets = game.has_secrets && !is_kept && !gives_secrets && !moves.empty() &&
                             (!moves.front().answer.empty() || !game.secret_option);
  if (is_kept) {
    const Match kept = Match::from_record(*record, registry, setup.stop);
    options = kept.options();
    setup.seed = kept.seed();
    if (!starts_as_usual(kept, setup.stop)) setup.position = kept.first_position();
  } else if (needs_secrets) {
    auto secrets = secrets_that_fit(Match(game.name, options, setup, registry), moves, setup.stop);
    options[*game.secret_option] = std::move(secrets);
  }
  Sitting sitting(game.name, options, setup, settings_in(values, language), registry);
  play_moves(sitting, moves, setup.stop);
  return {std::move(sitting), seed, needs_secrets};
}

}  // namespace

LinkedGame open_link(const Link& link, const std::optional<std::string>& record,
                     const std::string& language, const Registry& registry) {
  const LinkValues values = values_by_key(link);
  const auto game = registry.find(values.at("game"));
  try {
    return open_game(*game, values, record, language, registry);
  } catch (const InvalidOption& error) {
    throw InvalidOption(detail::translator_for(*game, language)(error.what()));
  }
}

Link link_to_start(const Match& match) {
  const Options all = detail::public_options(match);
  const auto gives_the_same = [&](Options options) {
    // With the match's own secrets, none has to be dealt.
    if (const auto& secret = match.game().secret_option)
      options[*secret] = match.options().at(*secret);
    try {
      return detail::public_options(detail::same_game(match, options, {})) == all;
    } catch (const Error&) {
      return false;
    }
  };
  // One option's default may depend on another, so each is tried with the rest.
  Options needed = gives_the_same({}) ? Options{} : all;
  for (const auto& [name, value] : all) {
    Options fewer = needed;
    if (fewer.erase(name) > 0 && gives_the_same(fewer)) needed = std::move(fewer);
  }

  Link link = {{"game", match.name()}};
  for (const auto& [name, value] : needed) link.emplace_back(name, value.to_string());
  const GameEntry& game = match.game();
  if (!game.has_secrets && (game.has_chance || !starts_as_usual(match, {}))) {
    link.emplace_back("position", match.first_position());
  }
  return link;
}

std::string moves_in_link(const Match& match, bool has_resigned) {
  Match replay = detail::rewound(match, 0);
  std::vector<std::string> items;
  for (const std::string& move : match.history()) {
    const auto answer = replay.play(move).answer;
    items.push_back(escaped_for_link(move));
    if (answer && match.game().has_secrets) items.back() += ':' + escaped_for_link(*answer);
  }
  if (has_resigned) items.emplace_back(resignation);
  return detail::join(items, ";");
}

}  // namespace games::web
