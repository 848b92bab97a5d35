#include "runtime/narration.hpp"

#include <algorithm>
#include <cmath>

#include "runtime/secrets.hpp"

namespace games::detail {

namespace {

bool has_named_sides(const Match& match) { return match.player_name(0) != "Player 0"; }

void replace_all(std::string& text, const std::string& old, const std::string& replacement) {
  for (std::size_t at = 0; (at = text.find(old, at)) != std::string::npos;) {
    text.replace(at, old.size(), replacement);
    at += replacement.size();
  }
}

/// If the reason starts with the player's name, the rest of it: `has three in a line`.
std::optional<std::string> predicate_about(const std::string& name, std::string_view reason) {
  if (reason.starts_with("the ") && !fold(name).starts_with("the ")) reason.remove_prefix(4);
  if (reason.size() <= name.size() || reason[name.size()] != ' ') return std::nullopt;
  if (fold(reason.substr(0, name.size())) != fold(name)) return std::nullopt;
  return std::string(reason.substr(name.size() + 1));
}

/// The reason as the person is told it: `you have three in a line`.
std::string reason_for_person(const Match& match, const Seating& seating) {
  for (const Player player : {0, 1}) {
    if (const auto predicate = predicate_about(match.player_name(player), *match.reason())) {
      return addressed_to_person(concat("player ", player, ' ', *predicate), seating);
    }
  }
  return addressed_to_person(*match.reason(), seating);
}

/// It names the winner once.
std::string win_text(const Match& match, const Seating& seating) {
  const Player winner = *match.winner();
  const std::string reason = *match.reason();
  const std::string name = seat_name(match, seating, winner);
  const auto deed = predicate_about(match.player_name(winner), reason);
  if (reason == concat("player ", winner, " has won") || deed == "has won") {
    return seating.person ? name + " won" : "Won by " + name;
  }
  if (seating.is_translated) {
    return concat(seating.person ? name + " won" : "Won by " + name, ": ", reason);
  }
  if (!seating.person) return concat("Won by ", name, deed ? ", who " + *deed : ": " + reason);
  const std::string told = reason_for_person(match, seating);
  if (!deed) return concat(name, " won: ", told);
  return with_capital(told) + (winner == seating.person ? ", and have won" : ", and has won");
}

std::string draw_text(const std::string& reason) {
  const bool names_a_rule = reason.starts_with("repetition:") || reason.starts_with("quiet limit:");
  return (names_a_rule ? "Drawn by " : "Drawn: ") + reason;
}

/// Empty if the match has no draw rules.
std::string draw_rules_text(const Options& options) {
  if (!options.contains("repetitions") || !options.contains("quiet_limit")) return "";
  const std::string repetitions = options.at("repetitions").to_string();
  const std::string quiet_limit = options.at("quiet_limit").to_string();
  std::vector<std::string> cases;
  if (repetitions != "0")
    cases.push_back(concat("when a position has stood ", repetitions, " times"));
  if (quiet_limit != "0") {
    cases.push_back(concat("after ", quiet_limit, " turns in a row in which no piece is taken"));
  }
  return cases.empty() ? "" : concat("A game is drawn ", join(cases, ", or "), '.');
}

}  // namespace

std::string with_capital(std::string text) {
  if (!text.empty() && text[0] >= 'a' && text[0] <= 'z') text[0] -= 'a' - 'A';
  return text;
}

std::string with_commas(std::uint64_t number) {
  std::string digits = concat(number);
  for (auto at = std::ssize(digits) - 3; at > 0; at -= 3) digits.insert(at, 1, ',');
  return digits;
}

std::string counted(std::uint64_t count, std::string_view one, std::string_view many) {
  return concat(with_commas(count), ' ', count == 1 ? one : many);
}

std::string seat_name(const Match& match, const Seating& seating, Player player) {
  if (!seating.person) return match.player_name(player);
  return player == *seating.person ? "You" : "Engine";
}

std::string side_name(const Match& match, Player player) {
  if (has_named_sides(match)) return match.player_name(player);
  return player == 0 ? "First" : "Second";
}

std::string status(const Match& match, const Seating& seating) {
  if (const auto loser = seating.resigned) {
    std::string resignation = seat_name(match, seating, *loser) + " resigned";
    if (seating.person) return resignation;
    return concat("Won by ", match.player_name(opponent(*loser)), ": ", resignation);
  }
  if (match.is_over()) {
    return match.winner() ? win_text(match, seating)
                          : draw_text(addressed_to_person(*match.reason(), seating));
  }
  const Player mover = match.to_move();
  if (!seating.person) return match.player_name(mover) + " to move";
  const std::string side = has_named_sides(match) ? " (" + match.player_name(mover) + ")" : "";
  return (mover == *seating.person ? "Your move" : "Engine to move") + side;
}

std::string addressed_to_person(std::string text, const Seating& seating) {
  if (!seating.person) return text;
  const std::string person = concat("player ", *seating.person);
  const std::string engine = concat("player ", opponent(*seating.person));
  const std::pair<std::string, std::string> replacements[] = {
      {" (" + person + ")", ""},     {person + "'s", "your"}, {person + " has", "you have"},
      {person + " is ", "you are "}, {person, "you"},         {engine, "the engine"}};
  for (const auto& [old, replacement] : replacements) {
    replace_all(text, old, replacement);
    replace_all(text, with_capital(old), with_capital(replacement));
  }
  return text;
}

std::string with_ordinal_players(std::string text) {
  replace_all(text, " by Player ", " by player ");
  replace_all(text, " for Player ", " for player ");
  for (const Player player : {0, 1}) {
    const std::string name = player == 0 ? "first player" : "second player";
    replace_all(text, concat("(player ", player, ')'), concat('(', name, ')'));
    replace_all(text, concat("player ", player), "the " + name);
    replace_all(text, concat("Player ", player), with_capital(name));
  }
  return text;
}

std::string percent(double share) { return concat(std::lrint(100 * share), '%'); }

std::string short_line(std::span<const std::string> moves) {
  constexpr std::size_t max_moves = 6;
  const auto shown = moves.first(std::min(max_moves, moves.size()));
  const auto has_space = [](const std::string& move) {
    return move.find(' ') != std::string::npos;
  };
  return join(shown, std::ranges::any_of(shown, has_space) ? "; " : " ");
}

std::string outcome_text(const Event& event) {
  return event.answer.value_or(event.taken > 0 ? concat("takes ", event.taken) : "");
}

std::vector<ListedMove> listed_moves(const Match& match, const Seating& seating) {
  Match replay = rewound(match, 0);
  std::vector<ListedMove> moves;
  for (const std::string& move : match.history()) {
    const Player player = replay.to_move();
    moves.push_back(
        {player, seat_name(match, seating, player), move, outcome_text(replay.play(move))});
  }
  return moves;
}

Match rewound(Match match, std::size_t moves) {
  while (match.move_count() > moves) match.undo();
  return match;
}

const SuggestedVariant* variant_on_offer(const Match& match) {
  const auto& variant = match.game().variant;
  if (!variant) return nullptr;
  const bool is_in_force = std::ranges::all_of(variant->options, [&](const auto& option) {
    const auto given = match.options().find(option.first);
    return given != match.options().end() && given->second == option.second;
  });
  return is_in_force ? nullptr : &*variant;
}

std::vector<std::string> rules_paragraphs(const Match& match, bool lists_options) {
  std::vector<std::string> paragraphs = {match.game().rules};
  std::vector<std::string> options;
  for (const auto& [name, value] : public_options(match)) {
    options.push_back(concat(name, '=', value.to_string()));
  }
  if (lists_options && !options.empty()) paragraphs.push_back("Options: " + join(options, ", "));
  paragraphs.push_back(draw_rules_text(match.options()));
  if (const SuggestedVariant* variant = variant_on_offer(match))
    paragraphs.push_back(variant->advice);
  std::erase(paragraphs, "");
  if (paragraphs.empty()) paragraphs.emplace_back("This game does not state its rules.");
  return paragraphs;
}

std::string board_text(const Match& match, const Seating& seating, Player viewer) {
  const GameEntry& game = match.game();
  const Match view = match.view(viewer);
  const bool is_over = match.is_over() || seating.resigned;
  std::vector<std::string> lines;
  if (!game.has_secrets) {
    lines = {match.diagram_from(seating.person.value_or(0))};
  } else if (!is_over) {
    lines = {view.diagram()};
  } else {
    lines = {match.diagram_from(viewer)};
    if (game.secret_option) {
      lines.push_back(concat(seat_name(match, seating, opponent(viewer)), "'s ", secret_noun(match),
                             ": ", secret_of(match, opponent(viewer)).to_string()));
    }
  }
  lines[0] = addressed_to_person(lines[0], seating);
  lines.push_back(status(match, seating));
  return join(lines, "\n");
}

}  // namespace games::detail
