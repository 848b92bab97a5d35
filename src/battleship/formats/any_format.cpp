#include "battleship/formats/any_format.hpp"

#include <algorithm>
#include <utility>

#include "battleship/formats/puzzle_text.hpp"
#include "core/unicode.hpp"

namespace games::detail::battleship {

namespace {

/// `text` starts on line `first_line` of its file.
FoundPuzzle try_own_format(std::string_view text, int first_line = 1) {
  Warnings warnings;
  FoundPuzzle found =
      try_reading(first_line, [&] { return read_puzzle(text, warnings, first_line); });
  found.warnings = std::move(warnings);
  return found;
}

/// Empty if the text is in none of the published formats.
FoundPuzzles published_puzzles(std::string_view bytes) {
  const std::vector<SourceLine> lines = source_lines(decode_text(bytes));
  FoundPuzzles found;
  for (const auto read :
       {read_pzprv3_files, read_boats_saved_games, read_puzzlekit_texts, read_puzzlekit_json,
        read_minizinc_data, read_rubin_list, read_ist_instances}) {
    read(lines, found);
  }
  // Beside a whole puzzle, an address or an ID only says where that came from.
  if (found.empty()) {
    read_puzz_link_addresses(lines, found);
    read_boats_ids(lines, found);
    if (!found.empty() && bytes.size() <= max_puzzle_bytes) {
      const FoundPuzzle own = try_own_format(bytes);
      if (own.clues && own.clues->height > 1) return {own};
    }
  }
  std::ranges::stable_sort(found, {}, &FoundPuzzle::line);
  return found;
}

/// Whether the line has no word in it, and more than a rule or a number.
bool looks_like_row(std::string_view line) {
  const std::string folded = fold(line);
  const auto marks = std::ranges::count_if(folded, is_mark);
  const auto letters = std::ranges::count_if(folded, [](char byte) {
    return !is_mark(byte) && (!is_ascii(byte) || (byte >= 'a' && byte <= 'z'));
  });
  return marks > 1 && letters < marks && folded.find(':') == std::string::npos &&
         folded.find_first_of("aeiu") == std::string::npos;
}

/// Cuts the text at each blank line that follows a grid, and reads each part.
FoundPuzzles own_puzzles_in_parts(std::string_view bytes, const Stop& stop) {
  FoundPuzzles found;
  const std::string text = decode_text(bytes) + "\n\n";
  std::string part;
  int first_line = 1;
  int line_number = 0;
  bool has_grid = false;
  for (const std::string_view line : split_lines(text)) {
    ++line_number;
    part += concat(line, '\n');
    has_grid = has_grid || looks_like_row(line);
    if (!has_grid || line.find_first_not_of(" >") != std::string_view::npos) continue;
    stop.check();
    found.push_back(try_own_format(std::exchange(part, {}), first_line));
    first_line = line_number + 1;
    has_grid = false;
  }
  return found;
}

std::size_t readable_count(const FoundPuzzles& found) {
  return std::ranges::count_if(found, [](const FoundPuzzle& one) { return one.clues.has_value(); });
}

}  // namespace

FoundPuzzle read_one_puzzle(std::string_view bytes) {
  if (bytes.size() > max_puzzle_bytes) {
    throw TooLarge(concat("a puzzle's text takes at most ", max_puzzle_bytes,
                          " bytes; load_all reads a file of many"));
  }
  FoundPuzzles found = published_puzzles(bytes);
  if (found.empty()) {
    found = {try_own_format(bytes)};
    if (!found[0].clues && readable_count(own_puzzles_in_parts(bytes, {})) > 1) {
      found[0].error += "; load_all reads a file of many";
    }
  }
  if (found.size() > 1) {
    refuse_line(found[1].line, "a second puzzle starts here; load_all reads a file of many");
  }
  if (!found[0].clues) throw ParseError(found[0].error);
  return found[0];
}

FoundPuzzles read_all_puzzles(std::string_view bytes, const Stop& stop) {
  if (bytes.size() > max_collection_bytes) {
    throw TooLarge(concat("a file of puzzles takes at most ", max_collection_bytes, " bytes"));
  }
  FoundPuzzles found = published_puzzles(bytes);
  if (found.empty()) {
    found = own_puzzles_in_parts(bytes, stop);
    if (found.size() < 2) return {read_one_puzzle(bytes)};
    // With `height:`, a blank line may stand within one grid.
    if (readable_count(found) < found.size() && bytes.size() <= max_puzzle_bytes) {
      if (FoundPuzzle whole = try_own_format(bytes); whole.clues) return {whole};
    }
  }
  if (readable_count(found) == 0) throw ParseError(found[0].error);

  Warnings skipped;
  for (const FoundPuzzle& one : found) {
    if (!one.clues) skipped.push_back(one.error + "; this puzzle is left out");
  }
  std::erase_if(found, [](const FoundPuzzle& one) { return !one.clues; });
  found[0].warnings.insert(found[0].warnings.end(), skipped.begin(), skipped.end());
  return found;
}

}  // namespace games::detail::battleship
