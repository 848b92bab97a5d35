#include <fstream>

#include <games/engines/battleship/puzzle.hpp>

#include "support.hpp"

using namespace games;
using namespace games::battleship;
using detail::concat;

namespace {

std::string sample(const std::string& name) {
  return detail::read_file(support::data_path("puzzles/" + name), 1 << 20);
}

/// The clean text of a text that raises no warning.
std::string clean(std::string_view text) {
  const Puzzle puzzle = Puzzle::parse(text);
  CHECK(detail::join(puzzle.warnings(), "\n") == "");
  return puzzle.to_string() + '\n';
}

std::string warnings(std::string_view text) {
  return detail::join(Puzzle::parse(text).warnings(), "\n");
}

/// Each text with a part of the message about it.
using Messages = std::initializer_list<std::pair<std::string, const char*>>;

template <class Refusal = ParseError>
void check_refusals(Messages refusals) {
  for (const auto& refusal : refusals) {
    INFO(refusal.first);
    CHECK_RAISES(Puzzle::parse(refusal.first), Refusal, refusal.second);
  }
}

void check_warnings(Messages expected) {
  for (const auto& warning : expected) {
    const std::string given = warnings(warning.first);
    INFO(warning.first, "\n", given);
    CHECK(given.find(warning.second) != std::string::npos);
  }
}

/// The rows of numbers.txt, each cell written by `cell` and each row by `row`.
std::string rewritten(std::string_view separator, auto cell, auto row) {
  const std::string grid = sample("numbers.txt");
  std::string text;
  int index = 0;
  for (const auto line : detail::split_lines(grid)) {
    std::vector<std::string> cells;
    for (const char mark : line) cells.push_back(cell(mark));
    text += row(index++, detail::join(cells, separator)) + '\n';
  }
  return text;
}

std::string as_typed(char mark) { return {mark}; }
std::string or_empty(char mark) { return mark == '.' ? "" : as_typed(mark); }
std::string bare(int, const std::string& row) { return row; }

/// numbers.txt with something before and after each row.
std::string framed(std::string_view left, std::string_view right = "") {
  return rewritten("", as_typed, [=](int, const auto& row) { return concat(left, row, right); });
}

}  // namespace

TEST_CASE("puzzle text: the samples give their clean twins") {
  for (const std::string name : {".txt", "_labelled.txt", "_markdown.md", "_russian.txt",
                                 "_spreadsheet.csv", "_unicode_text.txt"}) {
    CHECK(clean(sample("numbers" + name)) == sample("numbers.txt"));
  }
  CHECK(clean(sample("tallies.txt")) == sample("tallies.txt"));
  CHECK(clean(sample("tallies_in_margins.txt")) == sample("tallies.txt"));
}

TEST_CASE("puzzle text: what programs make of a grid") {
  const auto floats = [](char mark) { return mark == '.' ? "NaN" : concat(mark, ".0"); };
  const auto quoted = [](char mark) { return concat('"', mark, '"'); };
  const auto dashes = [](char mark) { return as_typed(mark == '.' ? '-' : mark); };
  const auto padded = [](char mark) { return concat("  ", mark == '.' ? ' ' : mark); };
  const auto prefixed = [](std::string_view prefix) {
    return [=](int, const std::string& row) { return concat(prefix, row); };
  };
  const auto numbered = [](int first, std::string_view gap) {
    return [=](int index, const std::string& row) { return concat(first + index, gap, row); };
  };
  const auto listed = [](int, const std::string& row) { return concat(" [", row, "],"); };
  for (const std::string& text : {
           "0,1,2,3,4,5,6,7,8,9\n" + rewritten(",", or_empty, bare),
           ",0,1,2,3,4,5,6,7,8,9\n" + rewritten(",", floats, numbered(0, ",")),
           "   0 1 2 3 4 5 6 7 8 9\n" + rewritten("  ", floats, numbered(0, " ")) +
               "\n[10 rows x 10 columns]",
           "   a  b  c  d  e  f  g  h  i  j\n" + rewritten("", padded, numbered(0, "")),
           "Row;A;B;C;D;E;F;G;H;I;J;\n" + rewritten(";", or_empty,
                                                    [](int index, const auto& row) {
                                                      return concat(index + 1, ';', row, ';');
                                                    }),
           "Puzzle 12;;;;;;;;;\n;;;;;;;;;\n" + rewritten(";", quoted, bare),
           "   abcdefghij\n" + rewritten("", as_typed, numbered(1, ". ")),
           rewritten(" ", as_typed, numbered(1, " | ")),
           "Try this one!\n```text\n" + sample("numbers.txt") + "```\nGood luck",
           "Anna wrote:\n" + rewritten(" ", as_typed, prefixed("> ")),
           rewritten("", as_typed, prefixed(">>")),
           rewritten(" ", dashes, prefixed("\t")),
           rewritten(", ", quoted, listed),
           "array([" + rewritten(", ", or_empty, listed).substr(1) + " dtype=object)",
           rewritten(
               " ", [](char mark) { return mark == '.' ? "nan" : concat(mark, ".00e+00"); }, bare),
           "#12\n2026-01-31\n~~~\n" + sample("numbers.txt") + "~~~",
           detail::join(detail::split_lines(sample("numbers.txt")), " "),
           detail::join(detail::split_lines(sample("numbers.txt")), "/"),
           "Version: 1\nFLEET = 1, 1, 1, 1, 2, 2, 2, 3, 3, 4\n" + sample("numbers.txt"),
       }) {
    INFO(text);
    CHECK(clean(text) == sample("numbers.txt"));
  }
  CHECK(clean("ships: 2 1\n  А Б В Г\n1 Х · · О\n2 · · · 1") == "ships: 2 1\nx..o\n...1\n");
}

TEST_CASE("puzzle text: tallies in any margin") {
  for (const std::string grid : {
           ". . . . 2\n. . . . 0\n. . . o 1\n1 1 0 1",
           "  1 1 0 1\n2 . . . .\n0 . . . .\n1 . . . o",
           ",,,,2\n,,,,0\n,,,o,1\n1,1,0,1,",
           ",,,,2\n,,,,0\n,,,o,1\n1,1,0,1,3",
           ",a,b,c,d,sum\n1,,,,,2\n2,,,,,0\n3,,,,o,1\nsum,1,1,0,1,",
           "  a b c d\n1 . . . . | 2\n2 . . . . | 0\n3 . . . o | 1\n  1 1 0 1",
           "  0 1 2 3 4\n0 . . . . 2\n1 . . . . 0\n2 . . . o 1\n3 1 1 0 1",
           ".... 2\n.... 0\n...o 1\n1101",
           "rows: 2 0 1\n....\n....\n...o\n----\n1101",
       }) {
    INFO(grid);
    CHECK(clean("ships: 2 1\n" + grid) ==
          "ships: 2 1\nrows: 2 0 1\ncolumns: 1 1 0 1\n....\n....\n...o\n");
  }
}

TEST_CASE("puzzle text: the clean text holds everything") {
  for (const std::string text :
       {"ships: 2 1\nnumbers: false\nrows: ? 1\ncolumns: 1 ? ? 0\n<>~.\n.1#*\n", "ships: 1\n>\n>\n",
        "ships: 1\n0123\n1.0.\n2...\n3...\n", "ships: 1\n1.0\n", "ships: 3\nxov\n+++\n~~~\n"}) {
    CHECK(Puzzle::parse(text).to_string() + '\n' == text);
  }
}

TEST_CASE("puzzle text: two readings, or none, are refused with the line") {
  const std::string grid = sample("numbers.txt");
  const std::string sheet = rewritten(";", or_empty, bare);
  check_refusals({
      {"", "no grid"},
      {sheet + ";;;;;;;;;\n", "line 11: this row is empty"},
      {"oops" + sheet, "line 1: this may be a title"},
      {"..1..11..0 top row\n" + grid.substr(11), "line 1: "},
      {grid + "...\n", "line 11: this row has 3"},
      {grid + "and another\n" + grid, "line 11: "},
      {grid + ".........9\n", "line 11: '9' at j11"},
      {grid + "....-.....\n", "line 11: '-' may be"},
      {"version: 2\n" + grid, "line 1: this puzzle is of version '2'"},
      {"\ncolums: 1 2 3\n" + grid, "line 2: 'colums' is none"},
      {"rows: 1 2 3\n" + grid, "line 1: this is for 3 rows"},
      {"ships: 1\nships: 2\n" + grid, "line 2: 'ships' was given"},
      {"ships: 1\nheight: 2\na,b,\n,,\n.,.,1\n.,.,0", "line 4: this is for 3 rows"},
      {"ships: 11\n" + grid, "line 1: "},
      {"ships: 2 1\n. . . 2\n. . . 0\n. . . 1", "line 2: the last column is all numbers"},
      {"ships: 1\n  a b c d\n1 . . . .\n2 . . . .\n4 . . . .",
       "line 3: the first column is neither"},
  });
  CHECK(clean(sheet + ";;;;;;;;;\nheight: 10") == grid);
  CHECK(clean(sheet + ";;;;;;;;;\nheight: 11") == grid + "..........\n");
  const std::string long_row = detail::join(std::vector(40'000, 1), " ");
  CHECK_RAISES(Puzzle::parse("  a b\n" + long_row + "\n.\n."), ParseError, "line ");
  CHECK_RAISES(Puzzle::parse(std::string(17, '.')), TooLarge, "16 by 16");
  CHECK_RAISES(Puzzle::parse(std::string(1 << 20, '.')), TooLarge, "bytes");
}

TEST_CASE("puzzle text: a quoted grid under lines that are not quoted") {
  for (const std::string& text : {
           "Anna wrote:\n" + framed(">"),
           "Anna wrote:\n" + framed(" >") + "Thanks!",
           "Anna wrote:\n> Boris wrote:\n>\n" + framed(">>") + ">\n> Try it",
           "Anna wrote:\n> Boris wrote:\n" + framed("> > > "),
           "#12\n-----\n" + framed("›"),
           "Anna wrote:\n" + framed("» "),
           "Anna wrote:\n" + framed("| "),
           "numbers: true\n" + framed(">"),
           "Anna wrote:\n" +
               rewritten(",", or_empty, [](int, const auto& row) { return '>' + row; }),
       }) {
    INFO(text);
    CHECK(clean(text) == sample("numbers.txt"));
  }
  CHECK(clean("Hello\nships: 2\n>.>.\n>...") == "ships: 2\n.>.\n...\n");
  CHECK(clean("ships: 2\nwidth: 2\nheight: 2\n\t>\n\t\n") == "ships: 2\n.>\n..\n");
}

TEST_CASE("puzzle text: the clean text of any puzzle reads back") {
  constexpr std::string_view marks = ".012345678~x#*o<>^v+";
  constexpr std::string_view line_marks = "~*#+>.x0";
  Random random(2);
  const auto up_to = [&](int most) { return static_cast<int>(random.below(most + 1)); };
  for (int trial = 0; trial < 3000; ++trial) {
    Clues clues{.width = 1 + up_to(15), .height = 1 + up_to(15), .numbers = up_to(3) > 0};
    if (clues.width < 4 || up_to(1) == 0)
      clues.ships.assign(1 + up_to(3), 1 + up_to(clues.width - 1));
    // Few kinds of mark, and whole lines of one, are what looks like a quotation or a border.
    const std::string common = {'.', '.', random.pick(marks), random.pick(marks)};
    const char line_mark = random.pick(line_marks);
    const int lines = up_to(63);
    const int tallies = up_to(3);
    for (int row = 0; row < clues.height; ++row) {
      for (int column = 0; column < clues.width; ++column) {
        const std::array on_line = {
            row == 0,    row == clues.height - 1,   row == clues.height / 2,
            column == 0, column == clues.width - 1, column == clues.width / 2};
        char mark = random.pick(common);
        for (int line = 0; line < std::ssize(on_line); ++line) {
          if (on_line[line] && (lines >> line) % 2 == 1) mark = line_mark;
        }
        clues.marks[cell_at(row, column)] = static_cast<Mark>(mark);
        if (up_to(1) < tallies - 1 && column == 0) clues.row_tallies[row] = up_to(16);
        if (up_to(1) < tallies - 1 && row == 0) clues.column_tallies[column] = up_to(16);
      }
    }
    const Puzzle puzzle(clues);
    INFO(puzzle.to_string());
    REQUIRE(Puzzle::parse(puzzle.to_string()) == puzzle);
  }
}

TEST_CASE("puzzle text: another site's marks") {
  const std::string tallies = "ships: 3 1\nrows: 3 0 1\ncolumns: 1 1 1 1\n";
  const std::string foreign = "ships: 3 1\n- # - - 3\n- - - - 0\nX - - - 1\n1 1 1 1\n";
  const std::string meant = tallies + ".+..\n....\n~...\n";
  CHECK(Puzzle::parse(foreign) == Puzzle::parse(tallies + ".#..\n....\nx..."));
  check_warnings({
      {foreign,
       "line 4: 'x' at a3 was read as a hit. If it means something else, add a line such as "
       "'marks: x=water'"},
      {foreign, "line 2: '#' at b1 was read as a cell of a sunk ship"},
      {"marks: x=water\n" + foreign, "'marks: #=middle'"},
      {tallies + ".#..\n~...\n....", "line 4: '#' at b1"},
      {"ships: 2 1\no.x.\n.o..", "line 2: 'o' at a1 was read as a ship of one cell"},
  });
  CHECK(clean("marks: x=water #=middle\n" + foreign) == meant);
  CHECK(clean(foreign + "Marks: Х = вода, # = +") == meant);
  CHECK(Puzzle::parse(meant).count() == 1);
  CHECK(clean("marks: x=hit #=sunk\n" + foreign) == tallies + ".#..\n....\nx...\n");
  CHECK(clean(tallies + ".x..\n...1\n....") == tallies + ".x..\n...1\n....\n");
  CHECK(clean("ships: 2\nmarks: w=water s=* -=water\nwwss\n.-..") == "ships: 2\n~~**\n.~..\n");
  CHECK(clean("ships: 2\nmarks: x=~ ~=x\nx~.") == "ships: 2\n~x.\n");
  CHECK(clean("Marks: 10\nships: 2\nx..") == "ships: 2\nx..\n");
  check_refusals({
      {"marks: x=wet\n" + foreign, "line 1: 'x=wet' is not a sign and its meaning"},
      {"marks: water=x\n" + foreign, "line 1: 'water=x' is not"},
      {"marks: x=water x=hit\n" + foreign, "line 1: 'x' is given two meanings"},
      {"ships: 1\n.w.", "'marks: w=water s=ship'"},
  });

  const support::ScratchFolder folder;
  const auto path = folder.path / "foreign.txt";
  std::ofstream(path) << foreign;
  CHECK(Puzzle::load(path).warnings().at(0).starts_with(path.string() + ": line 4: 'x'"));
}

TEST_CASE("puzzle text: rules and borders drawn with marks") {
  const std::string grid = sample("numbers.txt");
  const auto between = [](const std::string& rule, const std::string& text) {
    return concat(rule, '\n', text, rule, '\n');
  };
  const std::string waves(10, '~');
  for (const std::string& text : {
           between("**********", grid),
           between("##########", grid),
           "Title\n++++++++++\n" + grid,
           "height: 10\n" + between(waves, grid),
           between(waves, rewritten(" ", as_typed, bare)),
           between("* * * * * * * * * *", rewritten(" ", as_typed, bare)),
           between("############", framed("#", "#")),
           between("+----------+", framed("* ", " *")),
           framed("# "),
           "Title\n" + framed("+"),
       }) {
    INFO(text);
    CHECK(clean(text) == grid);
  }

  // Lines of land are possible, so they stay.
  CHECK(Puzzle::parse(between(waves, grid)).clues().height == 12);
  CHECK(clean("height: 12\n" + between(waves, grid)) == between(waves, grid));
  CHECK(clean("ships: 4\n####\n....\n....\n....") == "ships: 4\n####\n....\n....\n....\n");
  check_warnings({
      {between(waves, grid), "line 1: this row was read as cells. If it is a border"},
      {between(waves, grid), "'height: 12' confirms"},
      {between("xxxxxxxxxx", grid), "line 1: this row was read as cells"},
      {grid + waves, "line 11: this row was read as cells"},
      {framed("~", "~"), "line 1: the first column was read as cells"},
      {"**********\n" + grid + "**********", "line 1: this row was read as cells"},
      {"ships: 3 2\n" + framed(">"), "line 2: the first column was read as cells"},
      {"ships: 1\n----\n-1--\n----\n----\n--0-\n----", "line 2: this row was read as cells"},
      {"ships: 1\n1....\n2....\n3....\n4....", "If it is labels or tallies"},
  });
}

TEST_CASE("puzzle text: several grids") {
  const std::string small = "1...\n....\n..0.\n....\n";
  const std::string labelled = "  a b c\n1 . . .\n2 . 1 .\n3 . . .\n";
  const std::string sheet = "1,.,.\n.,.,.\n.,.,0\n";
  const std::string grid = sample("numbers.txt");
  check_refusals({
      {small + "\n" + small, "line 6: a second grid seems to begin here"},
      {small + "\n" + small, "'height: 8'"},
      {small + "\n\n" + small + "\n" + small, "line 7: a second grid"},
      {small + "\n....\n.1..\n", "line 6: a second grid"},
      {small + "-----\n" + small, "line 6: a second grid"},
      {small + "```\n```\n" + small, "line 7: a second grid"},
      {small + "ships: 2\n" + small, "line 6: a second grid"},
      {"#1\n" + small + "#2\n" + small, "line 7: a second grid"},
      {"Title\n" + small + "****\n" + small, "line 7: a second grid"},
      {small + "Next\n" + small, "at line 6. A text holds one puzzle"},
      {"1.../..../..0./....\n1.../..../..0./....", "line 2: a second grid"},
      {grid + "\n" + grid, "line 12: a second grid"},
      {labelled + "\n" + labelled, "line 6: these labels seem to begin a second grid"},
      {sheet + ",,\n" + sheet, "line 5: a second grid"},
      {"1..  ...\n...  .0.\n...  ...", "line 1: a second grid seems to begin in this line"},
      {"1 . . | . . .\n. . . | . 0 .\n. . . | . . .", "'width: 6'"},
  });
  check_warnings({
      {small + "\n....", "line 6: the rows above and below the gap"},
      {small + "~~~~\n" + small, "'height: 9' confirms"},
  });
  CHECK(clean("height: 8\n" + small + "\n" + small) == small + small);
  CHECK(clean(grid.substr(0, 55) + "\n" + grid.substr(55)) == grid);
  CHECK(clean("1...\n\n....\n\n..0.") == "1...\n....\n..0.\n");
  CHECK(clean(rewritten("", as_typed, [](int, std::string row) { return row.insert(5, " "); })) ==
        grid);
}

TEST_CASE("puzzle text: too large a sea is refused for its size") {
  const auto repeated = [](const std::string& part, int times) {
    return detail::join(std::vector(times, part), "");
  };
  const std::string grid = repeated(repeated(".", 20) + '\n', 20);
  const std::string tallies = "17" + repeated(" 0", 19) + '\n';
  check_refusals<TooLarge>({
      {"rows: " + tallies + grid, "line 1: these tallies are for 20 rows, and a sea is at most 16"},
      {"ships: 17\n" + grid, "line 2: the grid is 20 by 20"},
      {repeated(repeated(". ", 20) + "17\n", 20) + tallies, "line 1: the grid is 20 by 20"},
      {repeated(repeated(",", 20) + "17\n", 20) + repeated("17,", 20), "at most 16 by 16"},
      {"  a b c d e f g h i j k l m n o p q r s t\n" +
           repeated("1" + repeated(" .", 20) + '\n', 20),
       "20 by 20"},
  });
  check_refusals({
      {"rows: 17 0\n....\n....", "line 1: a tally"},
      {"ships: 17\n....\n....", "line 1: ships: one of length 17 cannot fit"},
  });
}

TEST_CASE("puzzle text: a fleet, tallies and options in sentences") {
  const std::string grid = sample("numbers.txt");
  for (const std::string fleet :
       {"Ships (5, 4, 3, 3, 2)", "The ships are 5 4 3 3 2", "Ship lengths: 2, 3, 3, 4, 5",
        "Find the ships of lengths 5, 4, 3, 3 and 2.", "> Ships: 5 4 3 3 2",
        "Корабли (5, 4, 3, 3, 2)", "Длины кораблей — 5, 4, 3, 3 и 2", "ships: (5) (4) (3 3) (2)"}) {
    INFO(fleet);
    CHECK(clean(concat(fleet, '\n', grid)) == "ships: 5 4 3 3 2\n" + grid);
  }
  for (const std::string option : {"No numbers", "numbers off", "Без чисел", "Числа: нет"}) {
    INFO(option);
    CHECK(clean(concat(option, '\n', grid)) == "numbers: false\n" + grid);
  }
  for (const std::string headings :
       {"The ships are 2 and 1\nRow totals: 2 ? 1\nThe columns are (1, 1, 0, 1)",
        "Флот (2, 1)\nСуммы по строкам 2 ? 1\nПо столбцам: 1 1 0 1"}) {
    INFO(headings);
    CHECK(clean(headings + "\n....\n....\n....") ==
          "ships: 2 1\nrows: 2 ? 1\ncolumns: 1 1 0 1\n....\n....\n....\n");
  }
}

TEST_CASE("puzzle text: a note that says more than was read") {
  const std::string grid = '\n' + sample("numbers.txt");
  check_refusals({
      {"number: false" + grid, "line 1: this seems to turn the numbers off. Did you mean 'numbers"},
      {"show_numbers = no" + grid, "line 1: this seems to turn"},
      {"Options: numbers=false, seed=3" + grid, "line 1: this seems to turn"},
      {"nubmers off" + grid, "line 1: this seems to turn"},
      {"shps: 2 1" + grid, "Did you mean 'ships'?"},
      {"flet: 3" + grid, "Did you mean 'ships'?"},
      {"mark: x=water" + grid, "Did you mean 'marks'?"},
      {"Ships 1x5, 2x4, 3x2" + grid, "line 1: this seems to give a fleet"},
      {"Fleet 5-4-3-3-2" + grid, "line 1: this seems to give a fleet"},
      {"Two ships of length 3 and one of length 2" + grid, "line 1: this seems to give a fleet"},
      {"Один пятипалубный и два трёхпалубных" + grid, "line 1: this seems to give a fleet"},
      {"Ships of lengths 1, 2, 3 and 4" + grid, "line 1: this seems to give a fleet"},
      {"Schiffe 5 4 3 3 2" + grid, "line 1: these numbers may be a fleet"},
      {"ships: 1*4 2*3" + grid, "line 1: list each ship's length"},
      {"ships: 4 (1), 3 (2)" + grid, "line 1: list each ship's length"},
      {"ships: 4: 1, 3: 2" + grid, "line 1: list each ship's length"},
      {"Down the rows we have 1 3 2 2" + grid, "line 1: this seems to give tallies"},
      {"Legend: x = water\nx...\n....", "line 1: this gives 'x' a meaning of its own"},
      {"o...\n....\nO is a miss.", "'marks: o=miss'"},
  });
  check_warnings({
      {"Carrier 5\nCruiser 3\nDestroyer 2" + grid, "line 1: 'carrier 5' was passed over"},
      {"Sink all 5 ships" + grid, "the fleet was taken to be 4 3 3 2 2 2 1 1 1 1"},
      {"ships: 3 2\nThe ships are 5 4 2" + grid, "the fleet was taken from line 1"},
      {"We play without numbers today" + grid, "'numbers: false'"},
      {"Row 3 holds 2 ship cells" + grid, "no tally was taken"},
      {"Battleships 8x8" + grid, "the grid was read as 10 by 10"},
      {"Hints: a1 is water" + grid, "no hint was taken"},
      {"Ships: 10" + grid, "line 1: this was read as one ship of 10 cells"},
      {"Sizes: 3 2" + grid, "its numbers may be a fleet"},
      {"Scores 9 7 5 3" + grid, "its numbers may be a fleet"},
      {"~~~~~~~~~~ coast" + grid, "no row was taken"},
      {"widht: 8" + grid, "the heading 'width'"},
  });
  for (const std::string title :
       {"Number: 12", "number: true", "Battleship 10x10, no. 3", "Find the 10 ships",
        "Fleet puzzle 7", "Ships, 25.12.2026 at 10:15", "Rows 1 to 10", "Fleet 4-3-3-2-2-2-1-1-1-1",
        "Ships 1x4, 2x3, 3x2, 4x1",
        "One battleship, two cruisers, three destroyers and four submarines",
        "1 x Battleship\n2 x Cruiser\n3 x Destroyer\n4 x Submarine",
        "Один четырёхпалубный, два трёхпалубных, три двухпалубных, четыре однопалубных",
        "x = water", "Ships do not touch", "Solved: no"}) {
    INFO(title);
    CHECK(clean(title + grid) == sample("numbers.txt"));
  }
  CHECK(clean("x = hit, # = ship sunk\nx..#\n....") == "x..#\n....\n");
}

TEST_CASE("puzzle text: damage gives an error or a puzzle that reads back") {
  const std::string samples[] = {sample("numbers_labelled.txt"), sample("numbers_markdown.md"),
                                 sample("numbers_spreadsheet.csv"),
                                 sample("tallies_in_margins.txt"), "ships: 1\n,a,b\n1,,\n2,,1\n"};
  Random random(1);
  int read = 0;
  for (int trial = 0; trial < 1000; ++trial) {
    std::string text = random.pick(samples);
    const auto at = random.below(text.size());
    const auto length = random.below(3) == 0 ? random.below(100) : 1;
    text.replace(at, length, random.below(2), random.pick("\n\t ,;|.-0129axo>?"));
    std::optional<Puzzle> puzzle;
    try {
      puzzle = Puzzle::parse(text);
    } catch (const Error&) {
      continue;
    }
    ++read;
    REQUIRE(Puzzle::parse(puzzle->to_string()) == *puzzle);
  }
  CHECK(read > 50);
}
