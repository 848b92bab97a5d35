// Moshe Rubin's list, from problem 14 in CSPLib. Its `PLACESHIP` lines and its pictures give the
// answers, so they are not read.

#include <algorithm>
#include <array>

#include "battleship/formats/published/readers.hpp"

namespace games::detail::battleship {

namespace {

bool starts_rubin_board(const SourceLine& line) {
  return line.folded.starts_with("start-new-board");
}

/// `Hint: ROW COLUMN Kind N`
void read_rubin_hint(const SourceLine& line, Clues& clues) {
  constexpr std::array kinds = {"water", "circle", "left", "right", "top", "bottom", "middle"};
  const auto words = split(line.folded, " \t,:");
  if (words.size() < 4 || std::ranges::count(kinds, words[3]) == 0) {
    refuse_line(line.number, "expected a hint such as 'Hint: 0 3 Water 1'");
  }
  set_hint(line.number, whole_number_in(line.number, words[1]),
           whole_number_in(line.number, words[2]),
           mark_of_sign(line.number, words[3].substr(0, 1), "wclrtbm"), clues);
}

Clues read_rubin_board(SourceLines lines) {
  Clues clues;
  const auto heading = lines[0].words();
  if (heading.size() != 3 || heading[1] != "10" || heading[2] != "10") {
    refuse_line(lines[0].number, "this format has only seas of 10 by 10, with the standard fleet");
  }
  bool is_among_hints = true;
  for (const SourceLine& line : lines) {
    // Only hints stand between the heading and the answer, so a damaged one is not passed over.
    is_among_hints = is_among_hints && !line.folded.starts_with("placeship") &&
                     line.folded.find("tallies") == std::string::npos;
    const bool has_hints_form = is_among_hints && line.words().size() == 5;
    if (has_hints_form || line.folded.starts_with("hint")) read_rubin_hint(line, clues);
  }
  for (const bool of_rows : {true, false}) {
    const std::string_view label = of_rows ? "row tallies:" : "column tallies:";
    const auto line = std::ranges::find_if(
        lines, [&](const SourceLine& other) { return other.folded.starts_with(label); });
    if (line == lines.end()) refuse_line(lines[0].number, "this board has no ", quote(label));
    const std::string_view tallies = std::string_view(line->folded).substr(label.size());
    set_tallies(line->number, split(tallies, " \t,"), of_rows, clues);
  }
  return clues;
}

}  // namespace

void read_rubin_list(SourceLines lines, FoundPuzzles& found) {
  for (auto first = std::ranges::find_if(lines, starts_rubin_board); first != lines.end();) {
    const auto next = std::find_if(first + 1, lines.end(), starts_rubin_board);
    found.push_back(try_reading(first->number, [&] { return read_rubin_board({first, next}); }));
    first = next;
  }
}

}  // namespace games::detail::battleship
