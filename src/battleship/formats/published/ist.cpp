// The instances of the Bimaru project at Instituto Superior Técnico: `ROW` and `COLUMN` tallies,
// the number of hints, and then `HINT ROW COLUMN K` for each. The sea and the fleet are standard.

#include <algorithm>

#include "battleship/formats/published/readers.hpp"

namespace games::detail::battleship {

namespace {

bool starts_with_word(const SourceLine& line, std::string_view word) {
  return line.folded.starts_with(word) && line.words().front() == word;
}

bool is_ist_hint(const SourceLine& line) { return starts_with_word(line, "hint"); }

bool starts_ist_instance(SourceLines lines) {
  if (lines.size() < 2 || !starts_with_word(lines[0], "row")) return false;
  if (!starts_with_word(lines[1], "column")) return false;
  // The library's own text would go on with a grid.
  return lines.size() == 2 || starts_with_word(lines[2], "hint") ||
         (lines[2].folded.size() < 4 && parse_integer(lines[2].folded));
}

Clues read_ist_instance(SourceLines lines) {
  Clues clues;
  for (const int index : {0, 1}) {
    const auto words = lines[index].words();
    set_tallies(lines[index].number, std::span(words).subspan(1), index == 0, clues);
  }
  if (lines.size() == 2) refuse_line(lines[1].number, "the number of hints must follow");
  const int count = whole_number_in(lines[2].number, lines[2].folded);
  const SourceLines hints(lines.begin() + 3,
                          std::find_if_not(lines.begin() + 3, lines.end(), is_ist_hint));
  if (std::ssize(hints) != count) {
    refuse_line(lines[2].number, "this is for ", count, " hints, but ", hints.size(), " follow");
  }
  for (const SourceLine& hint : hints) {
    const int line = hint.number;
    const auto words = hint.words();
    if (words.size() != 4) refuse_line(line, "expected a hint such as 'HINT 0 3 W'");
    set_hint(line, whole_number_in(line, words[1]), whole_number_in(line, words[2]),
             mark_of_sign(line, words[3], "wclrtbm"), clues);
  }
  return clues;
}

}  // namespace

void read_ist_instances(SourceLines lines, FoundPuzzles& found) {
  for (; !lines.empty(); lines = lines.subspan(1)) {
    if (!starts_ist_instance(lines)) continue;
    found.push_back(try_reading(lines[0].number, [&] { return read_ist_instance(lines); }));
    const auto hints = lines.subspan(std::min<std::size_t>(3, lines.size()));
    found.back().last_line = std::prev(std::ranges::find_if_not(hints, is_ist_hint))->number;
  }
}

}  // namespace games::detail::battleship
