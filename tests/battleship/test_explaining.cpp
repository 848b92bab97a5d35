#include <algorithm>
#include <set>

#include <games/engines/battleship/puzzle.hpp>

#include "battleship/layouts/counting.hpp"
#include "battleship/puzzle/grading.hpp"
#include "battleship/puzzle/hints.hpp"
#include "battleship/puzzle/phrasing.hpp"
#include "battleship/puzzle/proofs.hpp"
#include "battleship/puzzle/solution_path.hpp"
#include "puzzle_samples.hpp"
#include "support.hpp"

using namespace games;
using namespace games::battleship;
using namespace puzzle_samples;
using detail::battleship::count_by_cell;
using detail::battleship::Deducer;
using detail::battleship::grade_of;
using detail::battleship::next_hint;
using detail::battleship::Phrasing;
using detail::battleship::Rule;
using detail::battleship::Settled;

namespace {

bool says(const std::string& text, std::string_view words) {
  return text.find(words) != std::string::npos;
}

/// The cells that a text names, alone or in ranges.
Cells cells_named_in(const std::string& text) {
  Cells cells;
  for (const auto word : detail::split(text, " ,.+()")) {
    if (word.size() > 1 && word[1] >= '1' && word[1] <= '9' && word[0] >= 'a') {
      cells |= Fleet::parse(word).cells;
    }
  }
  return cells;
}

/// The cells of the lines in such words as `rows 2 and 7 and column b`.
Cells lines_named_in(const std::string& text) {
  Cells cells;
  bool in_list = false;
  const std::string folded = detail::fold(text);
  for (const auto word : detail::split(folded, " ,.")) {
    if (const auto row = detail::parse_integer(word); row && in_list) {
      cells |= rectangle(max_side, static_cast<int>(*row)) -
               rectangle(max_side, static_cast<int>(*row) - 1);
    } else if (word.size() == 1 && in_list) {
      cells |= rectangle(word[0] - 'a' + 1, max_side) - rectangle(word[0] - 'a', max_side);
    } else if (word != "and") {
      in_list = word.starts_with("row") || word.starts_with("column");
    }
  }
  return cells;
}

/// A text names each ship cell. Its water is named too, or is beside a cell or in a line that is.
void check_text(const std::string& text, const Settled& settled) {
  const Cells named = cells_named_in(text);
  REQUIRE((settled.ships - named).empty());
  if (settled.water.empty()) return;
  REQUIRE(says(text, "water"));
  if (says(text, "the rest is") || says(text, "away from") || says(text, "no tally")) return;
  REQUIRE((settled.water - with_neighbours(named) - lines_named_in(text)).empty());
}

/// The cells on which all layouts agree, by exact counting, less those that bear a mark.
Settled certain_cells(const Puzzle& puzzle) {
  const auto counts = count_by_cell(puzzle.clues());
  Settled certain;
  for (const int cell : marked(puzzle, ".")) {
    if (counts.covering[cell] == counts.layouts) certain.ships.insert(cell);
    if (counts.covering[cell] == 0) certain.water.insert(cell);
  }
  return certain;
}

void cross_off(Settled& certain, const Settled& settled) {
  REQUIRE(!settled.cells().empty());
  REQUIRE((settled.ships - certain.ships).empty());
  REQUIRE((settled.water - certain.water).empty());
  certain = {certain.ships - settled.ships, certain.water - settled.water};
}

/// Holds each step against the exact counts, and returns the hardest.
Difficulty check_explanation(const Puzzle& puzzle) {
  Settled certain = certain_cells(puzzle);
  Difficulty hardest = Difficulty::easy;
  for (const Step& step : puzzle.explain()) {
    INFO(puzzle.to_string(), '\n', step.text);
    const Settled settled{cells_of(step.ships), cells_of(step.cells) - cells_of(step.ships)};
    cross_off(certain, settled);
    check_text(step.text, settled);
    hardest = std::max(hardest, step.difficulty);
  }
  REQUIRE(certain.cells().empty());
  const auto grade = grade_of(puzzle.clues(), {});
  REQUIRE(grade.difficulty == hardest);
  REQUIRE(grade.rating > 0);
  return hardest;
}

/// Follows the hints to the end, in both languages.
void check_hints(const Puzzle& puzzle) {
  Settled certain = certain_cells(puzzle);
  Settled marks;
  while (const auto hint = next_hint(puzzle.clues(), marks, "en", {})) {
    const auto russian = next_hint(puzzle.clues(), marks, "ru", {}).value();
    INFO(puzzle.to_string(), '\n', hint->where, ' ', hint->why, '\n', russian.where, ' ',
         russian.why);
    cross_off(certain, hint->settled);
    check_text(hint->why, hint->settled);
    REQUIRE(!hint->focus.empty());
    REQUIRE((hint->focus - rectangle(puzzle.clues().width, puzzle.clues().height)).empty());
    REQUIRE(cells_named_in(russian.why) == cells_named_in(hint->why));
    const auto is_english = [](char first, char second) {
      return std::min(first, second) >= 'a' && std::max(first, second) <= '~';
    };
    const std::string all = russian.where + russian.why;
    REQUIRE(std::ranges::adjacent_find(all, is_english) == all.end());
    marks = {marks.ships | hint->settled.ships, marks.water | hint->settled.water};
  }
  REQUIRE(certain.cells().empty());
}

/// The tallies of a random fleet, and single cells of it until no other layout fits.
Puzzle tally_puzzle(std::uint64_t seed, const Options& options) {
  const Cells layout = random_fleet(seed, options).cells;
  Clues clues = empty_sea(options);
  for (int row = 0; row < clues.height; ++row) {
    clues.row_tallies[row] = (layout & detail::battleship::row_cells(clues, row)).size();
  }
  for (int column = 0; column < clues.width; ++column) {
    clues.column_tallies[column] =
        (layout & detail::battleship::column_cells(clues, column)).size();
  }
  for (auto fleets = Puzzle(clues).solutions(2); fleets.size() > 1;
       fleets = Puzzle(clues).solutions(2)) {
    clues.marks[((fleets[0].cells | fleets[1].cells) - layout).first()] = Mark::water;
  }
  return Puzzle(clues);
}

Options eight_by_eight() { return {.width = 8, .height = 8, .ships = {4, 3, 3, 2, 2, 1, 1}}; }

/// Each case must end in a contradiction, by links that each hold after those before them.
void check_cases(const Deducer& deducer, const detail::battleship::Deduction& split) {
  for (const auto& refuted : split.cases) {
    auto board = board_with(split.board, refuted.option);
    REQUIRE(refuted.chain.back().finding.contradiction);
    for (const auto& link : refuted.chain) {
      if (deducer.cross_off_ships(board)) break;
      REQUIRE((board.open == link.board.open && board.ships == link.board.ships));
      const auto again = recheck(deducer, board, link).value().finding;
      REQUIRE(again.contradiction == link.finding.contradiction);
      REQUIRE(again.settled.ships == link.finding.settled.ships);
      REQUIRE(again.settled.water == link.finding.settled.water);
      check_cases(deducer, link);
      board.settle(link.finding.settled);
    }
  }
}

}  // namespace

TEST_CASE("explaining: steps and hints agree with exact counting") {
  check_explanation(sample_puzzle("numbers.txt"));
  check_explanation(sample_puzzle("tallies.txt"));
  for (std::uint64_t seed = 0; seed < 600; ++seed) {
    const Puzzle puzzle = random_puzzle(seed);
    if (puzzle.count() == 0) {
      CHECK_THROWS_AS(grade_of(puzzle.clues(), {}), Contradiction);
      continue;
    }
    check_explanation(puzzle);
    if (seed % 3 == 0) check_hints(puzzle);
  }
  for (std::uint64_t seed = 0; seed < 30; ++seed) {
    const Puzzle puzzle = tally_puzzle(seed, eight_by_eight());
    check_explanation(puzzle);
    if (seed % 3 == 0) check_hints(puzzle);
  }
}

TEST_CASE("explaining: no rule excludes a layout") {
  // Inside a case split any claim is true, so the rules are checked on boards that have a layout.
  std::set<Rule> used;
  Random random(1);
  for (std::uint64_t seed = 0; seed < 300; ++seed) {
    const Puzzle puzzle =
        seed % 3 == 0 ? tally_puzzle(seed, eight_by_eight()) : random_puzzle(seed);
    const Deducer deducer(puzzle.clues());
    INFO(puzzle.to_string());
    for (const Fleet& fleet : puzzle.solutions(3)) {
      for (auto board = deducer.givens().start; !board.open.empty();) {
        REQUIRE(!deducer.cross_off_ships(board));
        for (Rule rule = Rule::shape; rule < Rule::split; rule = harder(rule)) {
          for (const auto& finding : deducer.findings(board, rule)) {
            REQUIRE((!finding.contradiction && (finding.settled.ships - fleet.cells).empty() &&
                     !finding.settled.water.intersects(fleet.cells)));
            used.insert(rule);
          }
        }
        const Cells cell =
            Cells::of(board.open.nth(static_cast<int>(random.below(board.open.size()))));
        board.settle({cell & fleet.cells, cell - fleet.cells});
      }
    }
  }
  CHECK(std::ssize(used) == static_cast<int>(Rule::split) - static_cast<int>(Rule::shape));
}

TEST_CASE("explaining: each case of a split leads to a contradiction") {
  std::set<Rule> split_on;
  for (std::uint64_t seed = 0; seed < 12; ++seed) {
    const Deducer deducer(tally_puzzle(seed, {}).clues());
    for (auto& deduction : solution_path(deducer, {})) {
      check_cases(deducer, deduction);
      simplify_cases(deducer, deduction, {});
      check_cases(deducer, deduction);
      if (deduction.rule() == Rule::split) CHECK(deduction.cases.size() == 1);
      if (!deduction.cases.empty()) split_on.insert(deduction.rule());
    }
  }
  CHECK((split_on.contains(Rule::split) && split_on.contains(Rule::room)));
}

TEST_CASE("explaining: generated puzzles are as hard as asked") {
  const Options small{.ships = {3, 2, 2, 1},
                      .mask = "~....../......./......./...~.../......./......~"};
  for (const ClueKind kind : {ClueKind::numbers, ClueKind::tallies}) {
    for (const Difficulty difficulty : {Difficulty::easy, Difficulty::medium, Difficulty::hard}) {
      CHECK(check_explanation(generate(1, kind, difficulty)) == difficulty);
      CHECK(check_explanation(generate(2, kind, difficulty, small)) == difficulty);
      check_hints(generate(3, kind, difficulty));
    }
  }
}

TEST_CASE("explaining: routine steps are joined, and a hint is a single one") {
  const Puzzle puzzle = Puzzle::parse("ships: 3\nrows: 0 3 0\n...\n...\n...");
  const auto steps = puzzle.explain();
  REQUIRE(steps.size() == 2);
  CHECK(steps[0].text == "Rows 1 and 3 allow no ship cells, so a1-c1 and a3-c3 are water.");
  CHECK(steps[1].text == "Row 2 needs all its open cells, so a2-c2 are ship cells.");
  CHECK(grade_of(puzzle.clues(), {}).rating == 0.3);

  const auto hint = next_hint(puzzle.clues(), {{}, cells_of({"a1"})}, "en", {}).value();
  CHECK(hint.focus == cells_of({"a1", "b1", "c1"}));
  CHECK(hint.where == "Look at row 1.");
  CHECK(hint.why == "Row 1 allows no ship cells, so b1-c1 are water.");
  const auto russian = next_hint(puzzle.clues(), {}, "ru", {}).value();
  CHECK(russian.where == "Посмотрите на строку 1.");
  CHECK(russian.why == "Строка 1 не допускает ни одной палубы, поэтому на a1-c1 — вода.");
  CHECK_RAISES(next_hint(puzzle.clues(), {}, "de", {}), InvalidOption, "language");
  CHECK_FALSE(next_hint(Puzzle::empty().clues(), {}, "en", {}));
}

TEST_CASE("explaining: nouns agree with Russian numerals") {
  const Phrasing words(Phrasing::Language::russian);
  Names texts;
  for (const int count : {1, 2, 5, 11, 14, 21, 22}) {
    texts.push_back(words.say("", "{0} {0|палуба|палубы|палуб}", {words.number(count)}));
  }
  CHECK(texts ==
        Names{"1 палуба", "2 палубы", "5 палуб", "11 палуб", "14 палуб", "21 палуба", "22 палубы"});
}
