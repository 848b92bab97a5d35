#include <locale>
#include <set>

#include <games/games.hpp>

#include "runtime/languages.hpp"
#include "support.hpp"

using namespace games;

namespace {

/// The words of two Latin letters or more that a person would see or hear. A move has a digit.
void add_english_words(const SittingScreen& screen, std::set<std::string>& words) {
  std::vector texts = {screen.prompt,           screen.entry,        screen.advice, screen.status,
                       screen.analysis_heading, screen.analysis_help};
  for (const auto& list : {screen.buttons, screen.sides, screen.review_summary}) {
    texts.insert(texts.end(), list.begin(), list.end());
  }
  for (const std::string& paragraph : screen.rules) {
    texts.push_back(paragraph.substr(0, paragraph.find(": ")));  // Options keep their names.
  }
  for (const ListedMove& move : screen.moves) texts.push_back(move.name + ' ' + move.outcome);
  for (const ListedLine& line : screen.analysis) texts.push_back(line.value);
  const std::string markup = screen.picture + screen.review_graph;
  for (const std::string_view start : {">", "aria-label=\""}) {
    for (std::size_t at = 0; (at = markup.find(start, at)) != std::string::npos;) {
      at += start.size();
      texts.push_back(markup.substr(at, markup.find_first_of("<\"", at) - at));
    }
  }
  for (const std::string& text : texts) {
    for (const std::string_view word : detail::split(text, " .,:()")) {
      const auto is_latin = [](char letter) {
        return std::isalpha(letter, std::locale::classic());
      };
      const bool is_word = word.size() > 1 && std::ranges::all_of(word, is_latin);
      if (is_word && word != "stop") words.emplace(word);
    }
  }
}

/// Clicks and presses at random, while an engine plays, advises and reviews.
void play_at_random(Sitting& sitting, Random& random, std::set<std::string>& words) {
  Engine engine({.level = 1, .seed = random.next()});
  const auto look = [&] {
    SittingScreen screen = sitting.screen();
    add_english_words(screen, words);
    return screen;
  };
  for (int step = 0; step < 25 && !sitting.match().is_over(); ++step) {
    const SittingScreen screen = look();
    if (const auto request = sitting.request()) {
      sitting.answer(request->number, engine.choose(request->view));
    } else if (!screen.buttons.empty() && random.below(2) == 0) {
      sitting.press(screen.buttons[random.below(screen.buttons.size())]);
    } else if (const auto position = sitting.position_to_analyze(); position && step % 3 == 0) {
      sitting.show_analysis(position->number, engine.analyze(position->view));
      sitting.hint();
    } else if (const auto at = screen.picture.find("data-spot="); at != std::string::npos) {
      const std::size_t start = screen.picture.find('"', at) + 1;
      try {
        sitting.click(screen.picture.substr(start, screen.picture.find('"', start) - start));
      } catch (const IllegalMove&) {
        sitting.new_game();  // A ship did not fit there.
      }
    }
  }
  while (!sitting.match().is_over()) {
    const Match& match = sitting.match();
    sitting.play(random.below(3) == 0 ? *match.random_move(random) : engine.choose(match));
  }
  look();
  sitting.review();
  sitting.answer_review(sitting.review_request().value(), review(sitting.match(), engine));
  for (const std::string& button : look().buttons) {
    sitting.press(button);
    look();
  }
  sitting.new_game();
  sitting.resign();
  look();
}

}  // namespace

TEST_CASE("a translation finds phrases in finished text") {
  GameEntry game{.name = "game", .title = "Game"};
  game.translations["de"] = {.title = "Spiel",
                             .phrases = {{"White", "Weiss"},
                                         {"{} takes {}", "{2} wird von {1} geschlagen"},
                                         {"White takes all", "Weiss gewinnt"},
                                         {"Score", "Stand"},
                                         {"{}", "{}{}"},
                                         {"{} left", "noch {} {7}"}}};
  const detail::Translator words = detail::translator_for(game, "de");
  CHECK(words("Game") == "Spiel");
  CHECK(words("White takes b4") == "b4 wird von Weiss geschlagen");
  CHECK(words("White takes all. Score: White, 3 left") ==
        "Weiss gewinnt. Stand: Weiss, noch 3 {7}");
  CHECK(words("Black is unknown.") == "Black is unknown.");
  CHECK(detail::translator_for(game, "ru")("White") == "Белые");
  CHECK_RAISES(detail::translator_for(game, "fr"), InvalidOption, "'fr'");
}

TEST_CASE("the six games are played in Russian with no word of English") {
  const std::vector<std::pair<std::string, Options>> games = {
      {"battleship", {{"mask", "~..../...../....."}, {"ships", "2 1"}}},
      {"battleship", {{"width", 4}, {"height", 4}, {"ships", "2 1"}, {"numbers", false}}},
      {"focus", {{"captures_to_win", 1}}},
      {"focus", {{"quiet_limit", 30}, {"draws", "starter"}}},
      {"paratrooper", {{"width", 5}, {"height", 5}}},
      {"sixteen_soldiers", {{"quiet_limit", 10}}},
      {"tac_tickle", {{"repetitions", 2}}},
      {"wythoff", {}},
      {"wythoff", {{"misere", true}}}};
  Random random(1);
  for (const auto& [name, options] : games) {
    std::set<std::string> words;
    for (const auto side : {std::optional(0), std::optional(1), std::optional<Player>()}) {
      Sitting sitting(name, options, {.seed = random.next()}, {side, 1, "ru"});
      play_at_random(sitting, random, words);
    }
    CAPTURE(name);
    CHECK(detail::join(words, " ") == "");
  }
}

TEST_CASE("a result in Russian gives the game's reason") {
  Sitting sitting("tac_tickle", {}, {.position = "w..b/bb../..w./ww.b w"}, {.language = "ru"});
  sitting.play("c2-c1");
  CHECK(sitting.screen().status == "Вы победили: у белых три в ряд");
  sitting.set_language("en");
  CHECK(sitting.screen().status == "You have three in a line, and have won");
}
