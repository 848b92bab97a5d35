// Counts the layouts of each puzzle in Moshe Rubin's list, without its hints, by search and by
// exact counting, and compares both with the list. With the hints, each step of the explanation
// must agree with the exact counts. docs/benchmarks.md says where the list is published.
//
//   tally_puzzles RUBIN_LIST

#include <algorithm>
#include <cstdint>
#include <cstdio>
#include <ctime>
#include <string>
#include <string_view>
#include <vector>

#include <games/core/error.hpp>
#include <games/core/text.hpp>
#include <games/engines/battleship/puzzle.hpp>

#include "battleship/constraints.hpp"
#include "battleship/layouts/counting.hpp"
#include "core/files.hpp"
#include "core/quantile.hpp"

using namespace games;
using namespace games::battleship;
using games::detail::quantile;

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

/// The list gives each puzzle's count without hints in a line such as `Solutions: 1040`.
std::vector<std::int64_t> published_counts(std::string_view text) {
  std::vector<std::int64_t> counts;
  for (const auto line : detail::split_lines(text)) {
    const auto words = detail::split(line, " \t\r");
    if (words.size() != 2 || words[0] != "Solutions:") continue;
    if (const auto count = detail::parse_integer(words[1])) counts.push_back(*count);
  }
  return counts;
}

int run(const char* path) {
  const std::string text = detail::read_file(path, 1 << 24);
  const std::vector<Puzzle> list = Puzzle::parse_all(text);
  const std::vector<std::int64_t> counts = published_counts(text);
  if (counts.size() != list.size()) {
    throw ParseError(detail::concat(path, " has ", list.size(), " puzzles that can be read, but ",
                                    counts.size(), " lines that start with 'Solutions:'"));
  }
  Timer listing, counting, solving, explaining;
  int puzzles = 0;
  int matched = 0;
  int unique = 0;
  int searched = 0;
  std::vector<std::size_t> words, steps;
  std::vector<double> ratings;
  for (const Puzzle& hinted : list) {
    const std::int64_t expected = counts[puzzles++];
    Clues bare = hinted.clues();
    bare.marks = Clues{}.marks;
    const auto listed = listing([&] { return Puzzle(bare).solutions(expected + 1); });
    const auto counted = counting([&] { return detail::battleship::count_layouts(bare); });
    unique += solving([&] { return hinted.solutions(2); }).size() == 1;
    const auto explanation = explaining([&] { return hinted.explain(); });
    words.push_back(words_in(explanation));
    steps.push_back(explanation.size());
    ratings.push_back(hinted.rating());
    searched += std::ranges::any_of(explanation, [](const Step& step) {
      return step.text.find("search of all cases") != std::string::npos;
    });
    const bool matches = std::ssize(listed) == expected && counted == expected &&
                         agrees_with_counts(hinted, explanation);
    if (!matches) std::printf("puzzle %d differs\n", puzzles);
    matched += matches;
  }
  std::printf("%d of %d counts match; %d puzzles are unique with their hints\n", matched, puzzles,
              unique);
  std::printf("a puzzle: %.3f ms to solve, %.2f ms to list without hints, %.2f ms to count\n",
              solving.milliseconds_each(puzzles), listing.milliseconds_each(puzzles),
              counting.milliseconds_each(puzzles));
  std::printf("%.1f ms to explain; %d explanations rest on a search in some step\n",
              explaining.milliseconds_each(puzzles), searched);
  std::printf("the median explanation has %zu words in %zu steps\n", quantile(words, 0.5),
              quantile(steps, 0.5));
  std::printf("the middle 80%% rate from %.0f to %.0f\n", quantile(ratings, 0.1),
              quantile(ratings, 0.9));
  return matched == puzzles ? 0 : 1;
}

}  // namespace

int main(int argc, char** argv) {
  try {
    if (argc == 2) return run(argv[1]);
    std::fputs("usage: tally_puzzles RUBIN_LIST\n", stderr);
  } catch (const std::exception& error) {
    std::fprintf(stderr, "%s\n", error.what());
  }
  return 2;
}
