#include "page_puzzle.hpp"

#include <map>

#include <boost/algorithm/string/replace.hpp>

#include "battleship/display/puzzle_words.hpp"
#include "runtime/games/battleship_options.hpp"

namespace games::web {

namespace {

using battleship::Puzzle;
using battleship::PuzzleMode;

battleship::PuzzleSitting open_puzzle(const Link& link, const std::string& language) {
  std::map<std::string, std::string> values = {{"mode", "mark"}};
  for (const auto& [key, value] : link) {
    detail::choose_name("key", key, {"puzzle", "mode", "moves", "lang", "game"});
    values[detail::name_key(key)] = value;
  }
  const Stop stop = deadline();
  battleship::PuzzleSitting sitting(Puzzle::parse(values["puzzle"]),
                                    detail::read_puzzle_mode(values["mode"]), language, stop);
  for (const std::string_view move : detail::split(values["moves"], ";")) {
    stop.check();
    sitting.play(move, stop);
  }
  return sitting;
}

std::string quick_grade(const Puzzle& puzzle) {
  const Stop stop = Stop().after(0.5);
  try {
    const bool is_unique = puzzle.solutions(2, stop).size() == 1;
    return is_unique ? detail::battleship::grade_text(puzzle.clues(), stop) : "several answers";
  } catch (const Error&) {
    return "";
  }
}

}  // namespace

PagePuzzle::PagePuzzle(const Link& link, const std::string& language)
    : sitting_(open_puzzle(link, language)),
      grade_(sitting_.mode() == PuzzleMode::advise ? "" : quick_grade(sitting_.puzzle())),
      message_(detail::join(sitting_.puzzle().warnings(), " ")) {}

void PagePuzzle::obey(const std::string& kind, const json::value& value) {
  message_.clear();
  try {
    act(kind, value);
  } catch (const Stopped&) {
    message_ = "That takes too long on this puzzle.";
  } catch (const Error& error) {
    message_ = error.what();
  }
}

void PagePuzzle::act(const std::string& kind, const json::value& value) {
  const auto text = [&] { return json::value_to<std::string>(value); };
  if (kind == "click") {
    sitting_.click(text(), deadline());
  } else if (kind == "right_click") {
    sitting_.right_click(text());
  } else if (kind == "drag") {
    sitting_.drag(value.at(0).as_string(), value.at(1).as_string());
  } else if (kind == "press") {
    sitting_.press(text(), deadline());
  } else if (kind == "undo") {
    sitting_.undo();
  } else if (kind == "hint") {
    sitting_.hint(deadline());
  } else if (kind == "language") {
    sitting_.set_language(text());
  }
}

json::object PagePuzzle::screen() const {
  const battleship::PuzzleScreen shown = sitting_.screen(deadline());
  Link link = link_to_puzzle(sitting_.puzzle());
  if (sitting_.mode() != PuzzleMode::mark) {
    link.emplace_back("mode", sitting_.mode() == PuzzleMode::shoot ? "shoot" : "advise");
  }
  if (shown.can_undo) link.emplace_back("moves", detail::join(sitting_.moves(), ";"));
  return {{"is_puzzle", true},
          {"picture", shown.picture},
          {"status", shown.status},
          {"prompt", shown.prompt},
          {"buttons", json::value_from(shown.buttons)},
          {"rules", json::value_from(shown.rules)},
          {"can_undo", shown.can_undo},
          {"can_hint", shown.can_hint},
          {"is_over", shown.is_solved},
          {"grade", sitting_.words(grade_)},
          {"message", sitting_.words(message_)},
          {"link", json::value_from(link)},
          {"record", sitting_.puzzle().to_string() + '\n'}};
}

Link link_to_puzzle(const Puzzle& puzzle) {
  // Slashes between the rows make a shorter link, unless a row could then pass for a number.
  const std::string text = puzzle.to_string();
  const std::size_t grid_size = puzzle.clues().height * (puzzle.clues().width + 1) - 1;
  const std::size_t grid = text.size() - grid_size;
  const std::string joined =
      text.substr(0, grid) + boost::replace_all_copy(text.substr(grid), "\n", "/");
  try {
    const Puzzle reread = Puzzle::parse(joined);
    if (reread == puzzle && reread.warnings().empty()) return {{"puzzle", joined}};
  } catch (const ParseError&) {
    return {{"puzzle", text}};
  }
  return {{"puzzle", text}};
}

Link make_puzzle(const json::value& form) {
  const auto given = member<Link>(form, "options");
  OptionReader reader(Options(given.begin(), given.end()));
  const battleship::Options sea = detail::read_battleship_options(reader);
  const auto clues = optional_member(form, "clues");
  if (!clues) return link_to_puzzle(Puzzle::empty(sea, deadline()));
  return link_to_puzzle(battleship::generate(std::nullopt, detail::read_clue_kind(*clues),
                                             detail::read_difficulty(member(form, "difficulty")),
                                             sea, deadline()));
}

json::object puzzle_pictures() {
  const Puzzle tallies = Puzzle::parse(
      "ships: 3 2 2 1 1 1\nrows: 3 0 4 0 2 1\ncolumns: 2 2 2 1 1 2\n"
      "<...../....../....../....../....~./...o..");
  const Puzzle shots =
      Puzzle::parse("ships: 3 2 2 1 1 1\n....../.2.##./....../.x.3../....../0...1.");
  return {{"puzzle", tallies.svg()}, {"adviser", shots.svg({.highlight = {"c4"}})}};
}

}  // namespace games::web
