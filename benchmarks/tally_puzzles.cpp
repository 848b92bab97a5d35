// Counts the layouts of each puzzle in a table of tally puzzles, without its hints, by search and
// by exact counting, and compares both with the table. With its hints, the setter's layout must be
// a solution, and each step of the explanation must agree with the exact counts.
//
//   tally_puzzles tally_puzzles.tsv

#include <algorithm>
#include <cstdio>
#include <ctime>
#include <string>
#include <vector>

#include <games/core/error.hpp>
#include <games/core/text.hpp>
#include <games/engines/battleship/puzzle.hpp>

#include "battleship/constraints.hpp"
#include "battleship/layouts/counting.hpp"
#include "core/files.hpp"

using namespace games;
using namespace games::battleship;

namespace {

/// Adds up the CPU time of the work that it is given.
struct Timer {
  std::clock_t ticks = 0;

  auto operator()(auto work) {
    const std::clock_t start = std::clock();
    auto result = work();
    ticks += std::clock() - start;
    return result;
  }

  double milliseconds_each(int count) const {
    return 1e3 * static_cast<double>(ticks) / CLOCKS_PER_SEC / std::max(count, 1);
  }
};

/// Whether the steps settle just the cells on which all layouts agree, and settle them so.
bool agrees_with_counts(const Puzzle& puzzle, const std::vector<Step>& steps) {
  const auto counts = detail::battleship::count_by_cell(puzzle.clues());
  Cells open = detail::battleship::marked(puzzle.clues(), Mark::unknown);
  for (const Step& step : steps) {
    for (const std::string& name : step.cells) {
      const int cell = parse_cell(name).value();
      const bool is_ship = std::ranges::count(step.ships, name) > 0;
      if (!open.contains(cell) || counts.covering[cell] != (is_ship ? counts.layouts : 0))
        return false;
      open.erase(cell);
    }
  }
  for (const int cell : open) {
    if (counts.covering[cell] % counts.layouts == 0) return false;
  }
  return true;
}

std::size_t words_in(const std::vector<Step>& steps) {
  std::size_t words = 0;
  for (const Step& step : steps) words += detail::split(step.text, " ").size();
  return words;
}

std::size_t median(std::vector<std::size_t> values) {
  std::ranges::sort(values);
  return values.empty() ? 0 : values[values.size() / 2];
}

int run(const char* path) {
  enum Column { id, rows, columns, layouts, hints, ship_cells, column_count };
  const std::string table = detail::read_file(path, 1 << 24);
  Timer listing, counting, solving, explaining;
  int puzzles = 0;
  int matched = 0;
  int unique = 0;
  int searched = 0;
  std::vector<std::size_t> words, steps;
  for (const auto line : detail::split_lines(table)) {
    const auto fields = detail::split(line, "\t");
    if (fields.size() != column_count) throw ParseError("each line must have six columns");
    const auto expected = detail::parse_integer(fields[layouts]);
    if (!expected) continue;
    const Puzzle hinted = Puzzle::parse(detail::concat(
        "rows: ", fields[rows], "\ncolumns: ", fields[columns], '\n', fields[hints]));
    Clues bare = hinted.clues();
    bare.marks = Clues{}.marks;
    Fleet setters;
    for (const auto name : detail::split(fields[ship_cells], " ")) {
      setters.cells.insert(parse_cell(name).value());
    }
    const auto listed = listing([&] { return Puzzle(bare).solutions(*expected + 1); });
    const auto counted = counting([&] { return detail::battleship::count_layouts(bare); });
    unique += solving([&] { return hinted.solutions(2); }).size() == 1;
    const auto explanation = explaining([&] { return hinted.explain(); });
    words.push_back(words_in(explanation));
    steps.push_back(explanation.size());
    searched += std::ranges::any_of(explanation, [](const Step& step) {
      return step.text.find("search of all cases") != std::string::npos;
    });
    const bool matches = std::ssize(listed) == *expected && counted == *expected &&
                         std::ranges::count(hinted.solutions(*expected), setters) == 1 &&
                         agrees_with_counts(hinted, explanation);
    if (!matches) std::printf("puzzle %s differs\n", std::string(fields[id]).c_str());
    matched += matches;
    ++puzzles;
  }
  std::printf("%d of %d counts match; %d puzzles are unique with their hints\n", matched, puzzles,
              unique);
  std::printf("a puzzle: %.3f ms to solve, %.2f ms to list without hints, %.2f ms to count\n",
              solving.milliseconds_each(puzzles), listing.milliseconds_each(puzzles),
              counting.milliseconds_each(puzzles));
  std::printf("%.1f ms to explain; %d explanations rest on a search in some step\n",
              explaining.milliseconds_each(puzzles), searched);
  std::printf("the median explanation has %zu words in %zu steps\n", median(words), median(steps));
  return matched == puzzles && puzzles > 0 ? 0 : 1;
}

}  // namespace

int main(int argc, char** argv) {
  try {
    if (argc == 2) return run(argv[1]);
    std::fputs("usage: tally_puzzles TABLE.tsv\n", stderr);
  } catch (const std::exception& error) {
    std::fprintf(stderr, "%s\n", error.what());
  }
  return 2;
}
