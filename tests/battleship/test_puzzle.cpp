#include <algorithm>
#include <map>
#include <set>

#include <games/engines/battleship/puzzle.hpp>

#include "battleship/geometry.hpp"
#include "battleship/layouts/counting.hpp"
#include "puzzle_samples.hpp"
#include "support.hpp"

using namespace games;
using namespace games::battleship;
using namespace puzzle_samples;
using detail::concat;
using detail::battleship::count_by_cell;
using detail::battleship::count_layouts;
using detail::battleship::empty_sea;
using detail::battleship::rectangle;
using detail::battleship::ship_at;
using detail::battleship::with_neighbours;

namespace {

std::string answer_to(int cell, const Cells& layout, const Cells& shot) {
  if (layout.contains(cell)) return (ship_at(layout, cell) - shot).size() == 1 ? "sunk" : "hit";
  return concat("miss ", (with_neighbours(Cells::of(cell)) & layout).size());
}

/// The definition, played out on the list of layouts.
bool sinkable_by_definition(const std::vector<Fleet>& fleets, const Cells& shot) {
  Cells sure = fleets.front().cells - shot;
  if (sure.empty()) return true;
  for (const Fleet& fleet : fleets) sure &= fleet.cells;
  if (sure.empty()) return false;
  std::map<std::string, std::vector<Fleet>> groups;
  for (const Fleet& fleet : fleets)
    groups[answer_to(sure.first(), fleet.cells, shot)].push_back(fleet);
  return std::ranges::all_of(groups, [&](const auto& group) {
    return sinkable_by_definition(group.second, shot | Cells::of(sure.first()));
  });
}

void check_no_clue_to_spare(const Puzzle& puzzle) {
  const auto check_without = [&](auto remove) {
    Clues fewer = puzzle.clues();
    remove(fewer);
    if (fewer != puzzle.clues()) CHECK(Puzzle(fewer).solutions(2).size() == 2);
  };
  for (const int cell : rectangle(max_side, max_side)) {
    check_without([&](Clues& clues) { clues.marks[cell] = Mark::unknown; });
  }
  for (int line = 0; line < max_side; ++line) {
    check_without([&](Clues& clues) { clues.row_tallies[line].reset(); });
    check_without([&](Clues& clues) { clues.column_tallies[line].reset(); });
  }
}

}  // namespace

TEST_CASE("puzzles: the samples have their known answers") {
  const Puzzle numbers = sample_puzzle("numbers.txt");
  const auto layout = Fleet::parse("a1-a2 c2-c4 f2 i3-i4 e5 a6-a8 c6-c9 g7 e9-f9 h9");
  CHECK(numbers.solutions() == std::vector{layout});
  CHECK(cells_of(numbers.sure_shots()) == layout.cells);
  CHECK(cells_of(*numbers.sinking_shots()) == layout.cells);
  CHECK(numbers.probabilities()[1][2] == 1);
  CHECK(numbers.samples(2, 1) == std::vector{layout, layout});
  CHECK(numbers.conflict().empty());

  const Puzzle tallies = sample_puzzle("tallies.txt");
  CHECK(tallies.count() == 91);
  CHECK_FALSE(tallies.is_sinkable());
  CHECK_FALSE(tallies.sinking_shots());
  Clues bare = tallies.clues();
  bare.marks = Clues{}.marks;
  CHECK(Puzzle(bare).solutions(5000).size() == 4164);

  Clues original;
  std::ranges::transform(std::string("..3####"), original.marks.begin(),
                         [](char mark) { return static_cast<Mark>(mark); });
  CHECK(Puzzle(original).sure_shots() == Names{"b1", "b2"});
}

TEST_CASE("puzzles: search and sinking agree with exact counting") {
  int sinkable_but_not_unique = 0;
  int contradictions = 0;
  for (std::uint64_t seed = 0; seed < 600; ++seed) {
    const Puzzle puzzle = random_puzzle(seed);
    INFO(puzzle.to_string());
    REQUIRE(Puzzle::parse(puzzle.to_string()) == puzzle);
    const auto counts = count_by_cell(puzzle.clues());
    const auto fleets = puzzle.solutions(100'000);
    REQUIRE(counts.layouts == fleets.size());
    REQUIRE(puzzle.conflict().empty() != fleets.empty());
    contradictions += fleets.empty();
    if (fleets.empty()) continue;
    std::vector<BigInt> covering(Cells::capacity);
    Cells sure = fleets.front().cells - marked(puzzle, "x#");
    for (const Fleet& fleet : fleets) {
      sure &= fleet.cells;
      for (const int cell : fleet.cells) ++covering[cell];
    }
    REQUIRE(covering == counts.covering);
    REQUIRE(cells_of(puzzle.sure_shots()) == sure);
    const bool sinkable = sinkable_by_definition(fleets, marked(puzzle, "x#"));
    REQUIRE(puzzle.is_sinkable() == sinkable);
    sinkable_but_not_unique += sinkable && fleets.size() > 1;
  }
  CHECK(sinkable_but_not_unique > 0);
  CHECK(contradictions > 20);
}

TEST_CASE("puzzles: the answers to a shot share out the layouts") {
  for (std::uint64_t seed = 0; seed < 120; ++seed) {
    const Puzzle puzzle = random_puzzle(seed);
    const auto fleets = puzzle.solutions(100'000);
    for (const int cell : marked(puzzle, seed % 8 == 0 ? ".*o<>^v+" : "*o<>^v+")) {
      std::map<std::string, int> counts = {{"hit", 0}, {"sunk", 0}, {"miss 1", 0}};
      for (const Fleet& fleet : fleets)
        ++counts[answer_to(cell, fleet.cells, marked(puzzle, "x#"))];
      for (const auto& [answer, count] : counts) {
        INFO(puzzle.to_string(), '\n', cell_name(cell), ' ', answer);
        if (count == 0) {
          REQUIRE_THROWS_AS(puzzle.after(cell_name(cell), answer), Contradiction);
        } else {
          REQUIRE(puzzle.after(cell_name(cell), answer).count() == count);
        }
      }
    }
  }
}

TEST_CASE("puzzles: a game played to its end") {
  Puzzle puzzle = Puzzle::empty({.width = 4, .height = 2, .ships = {2, 1}});
  puzzle = puzzle.after("A1", "Hit").after("а2", "sunk");
  CHECK(puzzle.to_string() == "ships: 2 1\n#...\n#...");
  CHECK_FALSE(puzzle.is_finished());
  CHECK_RAISES(puzzle.after("a1", "hit"), IllegalMove, "already");
  CHECK_RAISES(puzzle.after("e1", "hit"), IllegalMove, "a1 to d2");
  CHECK_RAISES(puzzle.after("b1", "sunk"), Contradiction, "b1");
  CHECK_RAISES(puzzle.after("c1", "miss 9"), ParseError, "0 to 8");
  CHECK_RAISES(puzzle.after("c1", "miss -1"), ParseError, "0 to 8");
  CHECK_RAISES(puzzle.after("c1", "snuk"), ParseError, "'sunk'");
  CHECK(puzzle.after("c1", "1").after("d2", "sunk").is_finished());
}

TEST_CASE("puzzles: the shots that sink everything may depend on the answers") {
  const Puzzle puzzle = Puzzle::parse("ships: 2 1\n*.~*.");
  CHECK(puzzle.count() == 2);
  CHECK(puzzle.is_sinkable());
  CHECK(puzzle.sinking_shots(Fleet::parse("a1 d1-e1")) == Names{"a1", "d1", "e1"});
  CHECK(puzzle.sinking_shots(Fleet::parse("a1-b1 d1")) == Names{"a1", "d1", "b1"});
  CHECK_RAISES(puzzle.sinking_shots(Fleet::parse("a1 d1")), Contradiction, "does not fit");
}

TEST_CASE("puzzles: contradictory clues") {
  Clues clues = sample_puzzle("numbers.txt").clues();
  clues.marks[*parse_cell("i1")] = Mark::ship;
  const Puzzle puzzle(clues);
  CHECK(puzzle.conflict() == Names{"the ship cell at i1", "the 0 at j1"});
  CHECK(puzzle.count() == 0);
  CHECK(puzzle.solutions().empty());
  CHECK_THROWS_AS(puzzle.probabilities(), Contradiction);
  CHECK_THROWS_AS(puzzle.samples(1), Contradiction);
  CHECK_THROWS_AS(puzzle.sure_shots(), Contradiction);
  CHECK_THROWS_AS(puzzle.is_sinkable(), Contradiction);
  CHECK_THROWS_AS(puzzle.sinking_shots(), Contradiction);
  CHECK_THROWS_AS(puzzle.best_shot(), Contradiction);
  CHECK_THROWS_AS(puzzle.explain(), Contradiction);
  CHECK(Puzzle::parse("ships: 2 2\n..\n..").conflict() ==
        Names{"the ships 2 2 on a sea of 2 by 2"});
  CHECK(Puzzle::parse("ships: 2\nrows: 1 0\n..\n..").conflict() ==
        Names{"the tally 1 of row 1", "the tally 0 of row 2"});
}

TEST_CASE("puzzles: counting takes over where the search flounders") {
  // Sixteen single cells fill a sea of 8 by 8, but a search learns that the slow way.
  const Puzzle puzzle(empty_sea({.width = 8, .height = 8, .ships = std::vector<int>(17, 1)}));
  CHECK(puzzle.solutions().empty());
}

TEST_CASE("puzzles: generated ones are unique") {
  const Options small{.ships = {3, 2, 2, 1},
                      .mask = "~....../......./......./...~.../......./......~"};
  for (const ClueKind kind : {ClueKind::numbers, ClueKind::tallies}) {
    for (const Difficulty difficulty : {Difficulty::easy, Difficulty::medium, Difficulty::hard}) {
      const Puzzle puzzle = generate(1, kind, difficulty);
      INFO(puzzle.to_string());
      CHECK(count_layouts(puzzle.clues()) == 1);
      if (difficulty == Difficulty::hard) check_no_clue_to_spare(puzzle);
      const Puzzle masked = generate(2, kind, difficulty, small);
      CHECK(masked == generate(2, kind, difficulty, small));
      CHECK(masked.clues().marks[*parse_cell("d4")] == Mark::water);
    }
  }
}

TEST_CASE("puzzles: impossible requests, limits and stopping") {
  const Options one_cell{.width = 1, .height = 1, .ships = {1}};
  CHECK_RAISES(generate(1, ClueKind::tallies, Difficulty::hard, one_cell), InvalidOption,
               "difficulty");
  CHECK_RAISES(generate(1, ClueKind::numbers, Difficulty::easy, {.numbers = false}), InvalidOption,
               "numbers");
  CHECK_RAISES(generate(1, ClueKind::numbers, Difficulty::easy, {.width = 4, .height = 4}),
               InvalidOption, "cannot fit");
  CHECK_RAISES(random_fleet(1, {.width = 5, .height = 5}), InvalidOption, "cannot fit");
  CHECK_RAISES(Puzzle(Clues{.width = 17}), InvalidOption, "width");
  CHECK_RAISES(Puzzle(Clues{.row_tallies = {-1}}), InvalidOption, "tally");
  const Puzzle empty = Puzzle::empty();
  CHECK_RAISES(empty.solutions(-1), InvalidOption, "limit");
  CHECK_RAISES(empty.samples(2'000'000), TooLarge, "samples");
  CHECK(empty.sure_shots().empty());
  CHECK(empty.explain().empty());
  const Stop stop;
  stop.request();
  CHECK_THROWS_AS(empty.solutions(1, stop), Stopped);
  CHECK_THROWS_AS(generate(1, ClueKind::numbers, Difficulty::easy, {}, stop), Stopped);
}
