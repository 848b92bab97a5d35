#include "battleship/display/sheet.hpp"

#include <games/core/text.hpp>

#include "display/svg.hpp"

namespace games::detail::battleship {

namespace {

// Three rows of 70 mm fit both A4 and Letter.
constexpr std::string_view sheet_style = R"(
@page { margin: 12mm }
body { font: 10pt Helvetica, Arial, sans-serif; color: #000; background: #fff; margin: 0 auto;
       max-width: 180mm }
section + section { break-before: page }
h1 { font-size: 16pt; margin: 0; padding: 2mm 0 }
p { margin: 0 0 3mm }
div { display: grid; grid-template-columns: 1fr 1fr; gap: 1mm 6mm }
figure { margin: 0; break-inside: avoid; text-align: center }
svg { display: block; width: 100%; height: 68mm }
)";

std::string printed_rules(const Clues& clues) {
  const Clues blank;
  const bool has_tallies =
      clues.row_tallies != blank.row_tallies || clues.column_tallies != blank.column_tallies;
  return concat(
      "Find the ships shown under each sea. They are straight and never touch, even at a corner. ",
      has_tallies
          ? "A bold number in the margin counts the ship cells in its row or column."
          : "A number in the sea is water, and counts the ship cells among its eight neighbours.");
}

std::string sheet_pages(const CaptionedPuzzles& puzzles, bool solved, const Stop& stop) {
  const std::string heading = solved ? "<h1>Answers</h1><p></p>"
                                     : concat("<h1>Battleship puzzles</h1><p>",
                                              printed_rules(puzzles[0].second.clues()), "</p>");
  std::string pages;
  for (std::size_t number = 1; number <= puzzles.size(); ++number) {
    stop.check();
    const auto& [caption, puzzle] = puzzles[number - 1];
    PuzzlePictureSettings settings{.on_paper = true};
    if (solved) settings.solution = puzzle.solutions(1, stop).at(0);
    if (number % puzzles_on_a_page == 1) pages += concat("<section>", heading, "<div>\n");
    pages += concat("<figure><figcaption><b>", number, ".</b> ", display::escaped(caption),
                    "</figcaption>", puzzle.svg(settings), "</figure>\n");
    if (number % puzzles_on_a_page == 0 || number == puzzles.size()) pages += "</div></section>\n";
  }
  return pages;
}

}  // namespace

std::string puzzle_sheet(const CaptionedPuzzles& puzzles, const Stop& stop) {
  return concat("<!DOCTYPE html>\n<html lang=\"en\"><meta charset=\"utf-8\">",
                "<title>Battleship puzzles</title><style>", sheet_style, "</style>\n",
                sheet_pages(puzzles, false, stop), sheet_pages(puzzles, true, stop), "</html>\n");
}

}  // namespace games::detail::battleship
