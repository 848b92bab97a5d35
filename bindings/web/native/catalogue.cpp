#include "catalogue.hpp"

#include <algorithm>

#include "display/picture.hpp"
#include "runtime/languages.hpp"
#include "runtime/match_picture.hpp"

namespace games::web {

namespace {

/// A game under way: the last of some random positions that still has most of its moves.
Match typical_position(Match match) {
  constexpr int max_moves = 40;
  const std::uint64_t enough_moves = match.legal_move_count() - match.legal_move_count() / 4;
  Random random(1);
  Match typical = match;
  for (int move = 0; move < max_moves && !match.is_over(); ++move) {
    match.play(*match.random_move(random));
    if (match.legal_move_count() >= enough_moves) typical = match;
  }
  return typical;
}

std::string small_picture(const Match& match, const detail::Translator& words) {
  display::Board board = detail::display_of(typical_position(match).view(0))->board();
  if (!board.stacks_panels) board.panels.resize(1);
  for (display::Panel& panel : board.panels) panel.heading.clear();
  board.counters.clear();
  board.notes.clear();
  board.last_move.clear();
  return display::svg(board, {.reword = std::cref(words)});
}

std::string help_for(const GameEntry& game, const std::string& option) {
  if (const auto own = game.option_help.find(option); own != game.option_help.end()) {
    return own->second;
  }
  if (option == "repetitions") {
    return "A position that stands this many times draws the game; 0 turns the rule off.";
  }
  if (option == "quiet_limit") {
    return "This many turns in a row with no capture draw the game; 0 turns the rule off.";
  }
  return "";
}

json::array option_fields(const GameEntry& game, const detail::Translator& words) {
  OptionReader reader({});
  game.open(reader, {.seed = 0});
  json::array fields;
  for (const auto& [name, is_flag, is_integer, choices] : reader.fields()) {
    if (name == game.secret_option) continue;
    std::string label = detail::with_capital(name);
    std::ranges::replace(label, '_', ' ');
    json::array labels;
    for (const std::string& choice : choices) labels.push_back(json::array{choice, words(choice)});
    const OptionValue& usual = reader.values().at(name);
    fields.push_back({{"name", name},
                      {"label", words(label)},
                      {"help", words(help_for(game, name))},
                      {"is_flag", is_flag},
                      {"is_integer", is_integer},
                      {"choices", labels},
                      {"usual", usual == OptionValue{} ? "" : usual.to_string()}});
  }
  return fields;
}

}  // namespace

json::array catalogue(const Registry& registry, const std::string& language) {
  json::array games;
  for (const std::string& name : registry.names()) {
    const Match match(name, {}, {.seed = 1}, registry);
    const GameEntry& game = match.game();
    const detail::Translator words = detail::translator_for(game, language);
    games.push_back({{"name", name},
                     {"title", words(game.title.empty() ? name : game.title)},
                     {"rules", words(game.rules)},
                     {"picture", small_picture(match, words)},
                     {"sides", json::array{words(detail::side_name(match, 0)),
                                           words(detail::side_name(match, 1))}},
                     {"options", option_fields(game, words)}});
  }
  return games;
}

}  // namespace games::web
